#include "generators/generate.h"

#include "generators/manifest.h"
#include "model/dependencies.h"
#include "model/parallel.h"

namespace generators {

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

ProjectGenerator::ProjectGenerator(const model::Project &project, const model::Target &target,
                                   const model::View *view, model::Progress progress)
    : m_project(&project)
    , m_target(&target)
    , m_progress(std::move(progress))
    , m_templates(generatorOf(target).templates(project.settings))
{
    const QList<model::RankedObject> objects =
        model::inDependencyOrder(project, objectsShown(project, view));
    for (const model::RankedObject &ranked : objects) {
        m_indexes.insert(ranked.object->id, m_entries.size());
        m_entries.push_back({{ranked.object, {}, ranked.rank}});
    }
}

void ProjectGenerator::add(const Plan &plan)
{
    const auto index = m_indexes.constFind(plan.owner->id);
    // A template that runs into its limit would take as long again for every object.
    if (index != m_indexes.cend() && !m_hasFailed && !m_progress.isCancelled())
        fill(m_entries.at(*index), plan);
}

void ProjectGenerator::fill(Entry &entry, const Plan &plan)
{
    entry.outline.objects = plan.objects;
    entry.files = generatorOf(*m_target).ownedFiles(plan, m_templates);
    entry.isFilled = true;
    if (!entry.files)
        m_hasFailed = true;
    m_progress.report(++m_done, std::ssize(m_entries), plan.owner->name);
}

Files ProjectGenerator::finish(const QList<GeneratedFile> &extraFiles)
{
    if (const model::Status used = m_templates.checkOverrides(); !used)
        return used.error();
    const model::Status status =
        model::forEachInParallel(std::ssize(m_entries), [&](qsizetype index) -> model::Status {
            if (m_progress.isCancelled())
                return model::Progress::cancellation();
            Entry &entry = m_entries.at(index);
            if (!entry.isFilled)
                fill(entry, planFor(*m_project, *m_target, entry.outline.owner));
            return entry.files ? model::Status() : entry.files.error();
        });
    if (!status)
        return status.error();

    ProjectPlan plan{m_project, m_target, {}, std::ssize(m_entries) == m_project->objects.size()};
    QList<GeneratedFile> ownedFiles;
    for (Entry &entry : std::exchange(m_entries, {})) {
        plan.outlines << std::move(entry.outline);
        ownedFiles << std::move(*entry.files);
    }
    const Generator &generator = generatorOf(*m_target);
    Files files = generator.projectFiles(plan, ownedFiles, m_templates);
    if (files)
        files = inDeploymentOrder(*files, ownedFiles);
    if (files && !m_target->layout().isEmpty())
        files = generator.inLayout(plan, *files, m_templates);
    if (!files)
        return files;
    *files << extraFiles;
    *files << manifestOf(*m_target, *files);
    return files;
}

Files generateProject(const model::Project &project, const model::Target &target,
                      const model::View *view, const model::Progress &progress)
{
    return ProjectGenerator(project, target, view, progress).finish();
}

} // namespace generators
