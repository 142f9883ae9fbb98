#pragma once

#include "generators/generator.h"

// The files of a dbt project that belong to no single model object.
namespace generators {

QList<SharedFile> dbtProjectFiles(const ProjectPlan &plan);
void addDbtProjectVariables(const ProjectPlan &plan, Variables &variables);

} // namespace generators
