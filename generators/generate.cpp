#include "generators/generate.h"

#include "generators/manifest.h"
#include "generators/plan/keptplans.h"
#include "model/dependencies.h"
#include "model/parallel.h"

#include <atomic>

namespace generators {
namespace {

struct GeneratedObject
{
    PlanOutline outline;
    QList<GeneratedFile> files;
};

} // namespace

Files generateObject(const model::Project &project, const model::Target &target,
                     model::Ref<model::ModelObject> owner)
{
    const Generator &generator = generatorOf(target);
    return generator.ownedFiles(planFor(project, target, std::move(owner)),
                                generator.templates(project.settings));
}

QList<model::Ref<model::ModelObject>> objectsShown(const model::Project &project,
                                                   const model::View *view)
{
    QList<model::Ref<model::ModelObject>> objects = project.objects.all();
    if (!view)
        return objects;
    QList<model::Id> shown;
    for (const model::Ref<model::ModelObject> &object : std::as_const(objects)) {
        if (view->shows(object->id))
            shown << object->id;
    }
    shown << model::ancestorsOf(project, shown);
    const QSet<model::Id> wanted(shown.cbegin(), shown.cend());
    objects.removeIf(
        [&](const model::Ref<model::ModelObject> &object) { return !wanted.contains(object->id); });
    return objects;
}

Files generateProject(const model::Project &project, const model::Target &target,
                      const model::View *view, const model::Progress &progress,
                      const QList<GeneratedFile> &extraFiles, KeptPlans *kept)
{
    const Generator &generator = generatorOf(target);
    const Templates templates = generator.templates(project.settings);
    if (const model::Status used = templates.checkOverrides(); !used)
        return used.error();
    const QList<model::RankedObject> objects =
        model::inDependencyOrder(project, objectsShown(project, view));
    std::vector<GeneratedObject> generated(objects.size());
    std::atomic<qint64> done = 0;
    const model::Status status =
        model::forEachInParallel(objects.size(), [&](qsizetype index) -> model::Status {
            if (progress.isCancelled())
                return model::Progress::cancellation();
            const model::Ref<model::ModelObject> &object = objects.at(index).object;
            std::optional<Plan> known = kept ? kept->take(object->id) : std::nullopt;
            const Plan plan = known ? std::move(*known) : planFor(project, target, object);
            Files files = generator.ownedFiles(plan, templates);
            if (!files)
                return files.error();
            generated.at(index) = {{plan.owner, plan.objects, objects.at(index).rank},
                                   std::move(*files)};
            progress.report(++done, objects.size(), plan.owner->name);
            return {};
        });
    if (!status)
        return status.error();

    ProjectPlan plan{&project, &target, {}, objects.size() == project.objects.size()};
    QList<GeneratedFile> ownedFiles;
    for (GeneratedObject &object : generated) {
        plan.outlines << std::move(object.outline);
        ownedFiles << std::move(object.files);
    }
    Files files = generator.projectFiles(plan, ownedFiles, templates);
    if (files)
        files = inDeploymentOrder(*files, ownedFiles);
    if (files && !target.layout().isEmpty())
        files = generator.inLayout(plan, *files, templates);
    if (!files)
        return files;
    *files << extraFiles;
    *files << manifestOf(target, *files);
    return files;
}

} // namespace generators
