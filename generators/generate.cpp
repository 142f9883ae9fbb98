#include "generators/generate.h"

#include "generators/manifest.h"
#include "generators/plan/keptplans.h"
#include "model/dependencies.h"
#include "model/parallel.h"

#include <atomic>

namespace generators {
namespace {

struct GeneratedStage
{
    StageOutline outline;
    QList<GeneratedFile> files;
};

} // namespace

Files generateStage(const model::Project &project, const model::Target &target,
                    model::Ref<model::ModelObject> stage)
{
    const Generator &generator = generatorOf(target);
    return generator.stageFiles(planStage(project, target, std::move(stage)),
                                generator.templates(project.settings));
}

QList<model::Ref<model::ModelObject>> stagesShown(const model::Project &project,
                                                  const model::View *view)
{
    QList<model::Ref<model::ModelObject>> stages = project.objects.all();
    if (!view)
        return stages;
    QList<model::Id> shown;
    for (const model::Ref<model::ModelObject> &stage : std::as_const(stages)) {
        if (view->shows(stage->id))
            shown << stage->id;
    }
    shown << model::ancestorsOf(project, shown);
    const QSet<model::Id> wanted(shown.cbegin(), shown.cend());
    stages.removeIf(
        [&](const model::Ref<model::ModelObject> &stage) { return !wanted.contains(stage->id); });
    return stages;
}

Files generateProject(const model::Project &project, const model::Target &target,
                      const model::View *view, const model::Progress &progress,
                      const QList<GeneratedFile> &extraFiles, KeptPlans *kept)
{
    const Generator &generator = generatorOf(target);
    const Templates templates = generator.templates(project.settings);
    if (const model::Status used = templates.checkOverrides(); !used)
        return used.error();
    const QList<model::RankedObject> stages =
        model::inDependencyOrder(project, stagesShown(project, view));
    std::vector<GeneratedStage> generated(stages.size());
    std::atomic<qint64> done = 0;
    const model::Status status =
        model::forEachInParallel(stages.size(), [&](qsizetype index) -> model::Status {
            if (progress.isCancelled())
                return model::Progress::cancellation();
            const model::Ref<model::ModelObject> &object = stages.at(index).object;
            std::optional<Plan> known = kept ? kept->take(object->id) : std::nullopt;
            const Plan plan = known ? std::move(*known) : planStage(project, target, object);
            Files files = generator.stageFiles(plan, templates);
            if (!files)
                return files.error();
            generated.at(index) = {{plan.stage, plan.objects, stages.at(index).rank},
                                   std::move(*files)};
            progress.report(++done, stages.size(), plan.stage->name);
            return {};
        });
    if (!status)
        return status.error();

    ProjectPlan plan{&project, &target, {}, stages.size() == project.objects.size()};
    QList<GeneratedFile> stageFiles;
    for (GeneratedStage &stage : generated) {
        plan.stages << std::move(stage.outline);
        stageFiles << std::move(stage.files);
    }
    Files files = generator.projectFiles(plan, stageFiles, templates);
    if (files)
        files = inDeploymentOrder(*files, stageFiles);
    if (files && !target.layout().isEmpty())
        files = generator.inLayout(plan, *files, templates);
    if (!files)
        return files;
    *files << extraFiles;
    *files << manifestOf(target, *files);
    return files;
}

} // namespace generators
