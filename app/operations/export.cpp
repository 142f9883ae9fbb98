#include "app/operations/export.h"

#include "app/operations/exportcomparison.h"
#include "app/operations/exportfolder.h"
#include "app/operations/validation.h"
#include "generators/generate.h"
#include "generators/registry.h"
#include "generators/selftest/selftest.h"
#include "model/timetable.h"

#include <QDir>

namespace operations {
namespace {

model::Result<model::Ref<model::View>> viewNamed(const model::Project &project, const QString &name)
{
    const model::Ref<model::View> view = project.views.named(name).value(0);
    if (!view && !name.isEmpty())
        return model::Error{Tr::tr("There is no View '%1'.").arg(name)};
    return view;
}

model::Target scheduledByAirflow(const model::ProjectSettings &settings,
                                 const model::Target &target)
{
    model::Environment environment = target.environment();
    environment.variables.insert(model::SchedulerVariable, keyOf(model::Scheduler::Airflow));
    return {settings, target.platform(), environment};
}

void countObjects(ExportPlan &plan, const QList<generators::GeneratedFile> &files)
{
    QSet<model::Id> stages;
    const auto count = [&](const generators::GeneratedFile &file) {
        if (file.ownerId.isEmpty() || file.role.isEmpty() || file.role == generators::CheckRole)
            return;
        if (file.type == model::stageType().key)
            stages << file.ownerId;
        ++plan.objectCount;
    };
    for (const generators::GeneratedFile &file : files) {
        count(file);
        std::ranges::for_each(file.parts, count);
    }
    plan.stageCount = stages.size();
}

} // namespace

model::Result<ExportPlan> planExport(const model::Project &project, const ExportRequest &request,
                                     const model::Progress &progress)
{
    auto target = generators::targetFor(project.settings, request.platformKey, request.environment);
    if (target && request.withAirflow)
        target = scheduledByAirflow(project.settings, *target);
    if (target)
        target = target->withLayout(request.layout);
    if (!target)
        return target.error();
    const auto view = viewNamed(project, request.view);
    if (!view)
        return view.error();
    if (*view && request.withAirflow)
        return model::Error{
            Tr::tr("An Airflow DAG is for the whole project. Export without a View.")};
    generators::ProjectGenerator generator(project, *target, view->get(), progress);
    ExportPlan plan{QDir(request.folder).absolutePath(),
                    validate(project, *target,
                             [&](const generators::Plan &checked) { generator.add(checked); })};
    if (*view) {
        plan.findings.removeIf([&](const model::Finding &finding) {
            const bool canBeShown = project.objects.contains(finding.objectId)
                                    || project.readers.contains(finding.objectId);
            return canBeShown && !(*view)->shows(finding.objectId);
        });
    }
    if (model::hasErrors(plan.findings))
        return plan;

    const auto exported = exportedFilesIn(plan.folder);
    if (!exported)
        return exported.error();
    const generators::Files selfTest = request.withSelfTest
                                           ? generators::generateSelfTest(project, *target)
                                           : QList<generators::GeneratedFile>();
    if (!selfTest)
        return selfTest.error();
    auto files = generator.finish(*selfTest);
    if (!files)
        return files.error();
    countObjects(plan, *files);
    if (const model::Status status =
            compareWithFolder(plan, std::move(*files), *exported, progress);
        !status)
        return status.error();
    // As in a database, a project that was built again is known by its name.
    if (!exported->projectId.isEmpty() && exported->projectId != project.settings.id
        && exported->projectName != project.settings.name) {
        plan.objections.prepend(
            {Tr::tr("This is the export of the project '%1'.").arg(exported->projectName),
             plan.folder});
    }
    if (request.isForced)
        plan.objections.clear();
    return plan;
}

} // namespace operations
