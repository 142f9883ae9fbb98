#include "generators/common/projectvariables.h"

#include "generators/common/flyway.h"
#include "generators/common/targetvariables.h"
#include "generators/generator.h"
#include "generators/scheduling/dag.h"
#include "generators/scheduling/jobs.h"
#include "generators/sql/printer.h"
#include "model/parallel.h"

namespace generators {
namespace {

Variables outlineVariables(const model::Target &target, const PlanOutline &outline)
{
    QList<Variables> objects;
    for (const PlannedObject &object : outline.objects)
        objects << objectVariables(target, object);
    const PlannedObject *loader = outline.object(model::Role::Loader);
    return {{"stage", ownerVariables(target, *outline.owner)},
            {"objects", objects},
            {"loader", loader ? objectVariables(target, *loader) : Variables(false)}};
}

} // namespace

Variables projectVariables(const ProjectPlan &plan, const QList<GeneratedFile> &sharedFiles,
                           const QList<GeneratedFile> &ownedFiles)
{
    const model::Target &target = *plan.target;
    const Generator &generator = generatorOf(target);
    const QList<Variables> outlines =
        model::mappedInParallel(plan.outlines, [&](const PlanOutline &outline) {
            return outlineVariables(target, outline);
        });
    QList<Variables> loaders;
    for (const Variables &outline : outlines) {
        if (outline.find("loader")->isTrue())
            loaders << outline;
    }
    QStringList schemaNames{target.schemaOf(model::Layer::Stage)};
    for (const PlanOutline &outline : plan.outlines) {
        if (const QString schema = target.schemaOf(model::typeOf(*outline.owner).layer);
            !schemaNames.contains(schema))
            schemaNames << schema;
    }
    QList<Variables> deployedFiles;
    const QList<GeneratedFile> files = inDeploymentOrder(sharedFiles, ownedFiles);
    for (const GeneratedFile &file : files) {
        if (file.deploys)
            deployedFiles << Variables{{"path", file.path},
                                       {"name", generator.commentText(file.name)},
                                       {"role", file.role},
                                       {"stageId", file.ownerId}};
    }
    QList<Variables> schemas;
    for (const QString &name : std::as_const(schemaNames)) {
        schemas << Variables{
            {"plainName", name},
            {"quoted", generator.quoted(name)},
            {"literal", generator.literal(name)},
            {"qualified", generator.qualified({{}, target.stageLocation({}).database, name})}};
    }
    Variables variables = targetVariables(target);
    variables.set("environment", generator.commentText(target.environment().name));
    variables.set("platform", target.descriptor().title);
    variables.set("hasDefaultLayout", target.layout().isEmpty());
    variables.set("isForFlyway", target.layout() == FlywayLayout);
    variables.set("isComplete", plan.isComplete);
    variables.set("stages", outlines);
    variables.set("loaders", loaders);
    variables.set("hasLoaders", !loaders.isEmpty());
    variables.set("deployedFiles", deployedFiles);
    variables.set("schemas", schemas);
    addJobVariables(plan, variables);
    addDagVariables(plan, ownedFiles, variables);
    if (!target.descriptor().hasIncrementTable)
        return variables;
    variables.set("loaderRows", jsonText(target, loaderRowsOf(plan)));
    variables.set("codeRows", jsonText(target, codeRowsOf(*plan.project, ownedFiles)));
    variables.set("claimedRows", jsonText(target, claimedRowsOf(plan)));
    variables.set("keptRows", jsonText(target, keptRowsOf(plan)));
    variables.set("releaseWindows",
                  Variables::lines(sql::Printer(generator)
                                       .statements(releaseWindowsOf(*plan.project, target))
                                       .constFirst()));
    return variables;
}

} // namespace generators
