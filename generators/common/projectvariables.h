#pragma once

#include "generators/generatedfile.h"
#include "generators/plan/plan.h"
#include "generators/templates/variables.h"

namespace generators {

// For the files of no single model object: targetVariables(), `environment`, `platform`,
// `isComplete`, `stages` (each model object, with `stage`, `objects` and `loader`), `loaders`
// (those that have one), `deployedFiles` (each with `path` and `name`, in the order of deployment),
// `schemas`, the statement `releaseWindows`, and the JSON texts `loaderRows` and `keptRows`.
Variables projectVariables(const ProjectPlan &plan, const QList<GeneratedFile> &sharedFiles,
                           const QList<GeneratedFile> &ownedFiles);

} // namespace generators
