#pragma once

#include "generators/generator.h"
#include "model/progress.h"

#include <atomic>

namespace generators {

// One model object's files, for a preview. It does not validate: one with errors gives its best
// code.
Files generateObject(const model::Project &project, const model::Target &target,
                     model::Ref<model::ModelObject> owner);

// A whole export in the order of deployment, with the manifest last. The same model gives the
// same bytes. With a View, only the objects that it shows. It points to what it is given.
class ProjectGenerator
{
public:
    ProjectGenerator(const model::Project &project, const model::Target &target,
                     const model::View *view, model::Progress progress);

    // For a caller that plans the objects anyway. Several threads may each add other ones.
    void add(const Plan &plan);
    // Plans those that were not added, on every core.
    Files finish(const QList<GeneratedFile> &extraFiles = {});

private:
    struct Entry
    {
        PlanOutline outline;
        Files files = QList<GeneratedFile>();
        bool isFilled = false;
    };

    void fill(Entry &entry, const Plan &plan);

    const model::Project *m_project;
    const model::Target *m_target;
    model::Progress m_progress;
    Templates m_templates;
    std::vector<Entry> m_entries;
    QHash<model::Id, std::size_t> m_indexes;
    std::atomic<qint64> m_done = 0;
    std::atomic<bool> m_hasFailed = false;
};

Files generateProject(const model::Project &project, const model::Target &target,
                      const model::View *view = nullptr, const model::Progress &progress = {});

// The model objects of the project, or those that a View shows with all that they depend on.
QList<model::Ref<model::ModelObject>> objectsShown(const model::Project &project,
                                                   const model::View *view);

} // namespace generators
