#include "generators/dbt/dbtproject.h"

#include "generators/common/quotedtext.h"
#include "generators/dbt/deployment.h"
#include "generators/dbt/dropin.h"
#include "generators/dbt/jinja.h"
#include "generators/dbt/openruns.h"
#include "generators/dbt/sources.h"
#include "model/platform/variables.h"

namespace generators {
namespace {

QList<Variables> exposureVariables(const ProjectPlan &plan)
{
    QHash<model::Id, QString> results;
    for (const PlanOutline &outline : plan.outlines)
        results.insert(outline.owner->id, outline.object(model::Role::Result)->name);
    QList<Variables> exposures;
    const auto readers = plan.project->readers.all();
    for (const auto &reader : readers) {
        QStringList inputs;
        const QList<model::Id> ids = reader->references();
        for (const model::Id &id : ids) {
            if (results.contains(id))
                inputs << refCall(results.value(id));
        }
        if (!inputs.isEmpty()) {
            exposures << Variables{{"name", doubleQuoted(dbtName(reader->name))},
                                   {"label", yamlJinjaText(reader->name)},
                                   {"readerType", model::keyOf(reader->type)},
                                   {"description", yamlDescription(reader->description)},
                                   {"inputs", inputs}};
        }
    }
    return exposures;
}

} // namespace

QList<SharedFile> dbtProjectFiles(const ProjectPlan &plan)
{
    QList<SharedFile> files{
        {"project", {.path = "dbt_project.yml", .language = Language::Yaml, .role = "project"}},
        {"profiles",
         {.path = "profiles.example.yml", .language = Language::Yaml, .role = "profile"}},
        {"readme", {.path = "README.md", .language = Language::Markdown, .role = "readme"}}};
    if (dropsIn(*plan.target))
        files << boundaryFiles(plan);
    if (!plan.outlines.isEmpty())
        files << SharedFile{
            "sources",
            {.path = "models/stages/sources.yml", .language = Language::Yaml, .role = "sources"}};
    if (!plan.project->readers.isEmpty() && !exposureVariables(plan).isEmpty())
        files << SharedFile{"exposures",
                            {.path = "models/stages/exposures.yml",
                             .language = Language::Yaml,
                             .role = "exposures"}};
    if (recordsOpenRuns(plan))
        files << SharedFile{"macros-runs", {"macros/stagewright/runs.sql", Language::Jinja}};
    const auto needsHook = [&](const PlanOutline &outline) {
        return isDeployedByHook(plan, outline);
    };
    if (std::none_of(plan.outlines.begin(), plan.outlines.end(), needsHook))
        return files;
    for (const QString &name :
         QStringList{"declarations", "deploy", "history", "routines", "schema-name", "statements",
                     "tables", "warehouse", "windows"})
        files << SharedFile{"macros-" + name,
                            {"macros/stagewright/" + name + ".sql", Language::Jinja}};
    return files;
}

void addDbtProjectVariables(const ProjectPlan &plan, Variables &variables)
{
    const model::Target &target = *plan.target;
    const QString name = dbtName(target.projectName()).toLower();
    // The name of a dbt project starts with a letter, and must not be that of an adapter.
    variables.set("dbtProject", "stages_" + name);
    variables.set("owner", yamlJinjaText(target.projectName()));
    variables.set("targetName", doubleQuoted(dbtName(target.environment().name)));
    const auto layerName = [&](const char *key) {
        return model::inCase(target.variable(key), target.descriptor().names.columnCase);
    };
    const QString database = layerName(model::variable::StageDatabase);
    const QString schema = layerName(model::variable::StageSchema);
    const Generator &generator = generatorOf(target);
    variables.set("targetDatabase", quotableInYaml(target, database));
    variables.set("targetSchema", quotableInYaml(target, schema));
    QSet<QString> names{database, schema};
    for (const PlanOutline &outline : plan.outlines)
        names << layerSchemaOf(target, *outline.owner);
    variables.set("layerNeedsQuotes",
                  std::any_of(names.cbegin(), names.cend(),
                              [&](const QString &part) { return generator.quoted(part) != part; }));
    variables.set("sources", sourceVariables(plan));
    variables.set("exposures", exposureVariables(plan));
    addLayoutVariables(target, variables);
    addHookVariables(plan, variables);
    variables.set("openRuns", openRunVariables(plan));
    if (dropsIn(target))
        addBoundaryVariables(plan, variables);
    variables.set("hasMacros", variables.at("hasHook").isTrue() || recordsOpenRuns(plan));
}

} // namespace generators
