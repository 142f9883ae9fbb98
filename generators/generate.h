#pragma once

#include "generators/generator.h"
#include "model/progress.h"

namespace generators {

class KeptPlans;

// One model object's files, for a preview. It does not validate: one with errors gives its best
// code.
Files generateObject(const model::Project &project, const model::Target &target,
                     model::Ref<model::ModelObject> owner);

// A whole export in the order of deployment, with the manifest last. The same model gives the
// same bytes. With a View, only the objects that it shows. Uses every core.
Files generateProject(const model::Project &project, const model::Target &target,
                      const model::View *view = nullptr, const model::Progress &progress = {},
                      const QList<GeneratedFile> &extraFiles = {}, KeptPlans *kept = nullptr);

// The model objects of the project, or those that a View shows with all that they depend on.
QList<model::Ref<model::ModelObject>> objectsShown(const model::Project &project,
                                                   const model::View *view);

} // namespace generators
