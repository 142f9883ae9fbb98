#include "generators/dbt/dropin.h"

#include "generators/dbt/jinja.h"
#include "generators/dbt/openruns.h"

namespace generators {
namespace {

constexpr auto DropInKey = "dbt-drop-in";

} // namespace

model::ExportLayout dropInLayout()
{
    return {DropInKey, {QT_TRANSLATE_NOOP("Tr", "Into an existing dbt project")}};
}

bool dropsIn(const model::Target &target)
{
    return target.layout() == DropInKey;
}

QString namePrefixOf(const model::Target &target)
{
    return dropsIn(target) ? "stagewright_" : "";
}

void addLayoutVariables(const model::Target &target, Variables &variables)
{
    variables.set("dropsIn", dropsIn(target));
    variables.set("prefix", namePrefixOf(target));
}

QList<SharedFile> boundaryFiles(const ProjectPlan &plan)
{
    QList<SharedFile> files{
        {"begin-model", {"models/stagewright_begin.sql", Language::Jinja}},
        {"macros-boundaries", {"macros/stagewright/boundaries.sql", Language::Jinja}}};
    if (recordsOpenRuns(plan))
        files << SharedFile{"end-model", {"models/stagewright_end.sql", Language::Jinja}};
    return files;
}

void addBoundaryVariables(const ProjectPlan &plan, Variables &variables)
{
    QList<model::Ref<model::ModelObject>> objects;
    QStringList lastModels;
    for (const PlanOutline &outline : plan.outlines) {
        objects << outline.owner;
        for (const model::Role role :
             {model::Role::Result, model::Role::Current, model::Role::Error}) {
            if (const PlannedObject *object = outline.object(role))
                lastModels << jinjaValue(refCall(object->name));
        }
    }
    variables.set("tags", tagsOf(objects));
    variables.set("lastModels", lastModels);
}

QList<GeneratedFile> droppedIn(QList<GeneratedFile> files)
{
    files.removeIf([](const GeneratedFile &file) {
        return file.role == "project" || file.role == "profile"
               || file.path == "macros/stagewright/schema-name.sql";
    });
    for (GeneratedFile &file : files) {
        if (!file.path.contains('/'))
            file.path.prepend("models/");
        if (file.path.section('/', 1, 1) != "stagewright")
            file.path.insert(file.path.indexOf('/'), "/stagewright");
    }
    return files;
}

} // namespace generators
