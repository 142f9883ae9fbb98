#pragma once

#include "generators/generator.h"

// The file for Airflow. The template `dag` lays out the tasks, and a platform's `dag-calls` says
// how they reach its routines.
namespace generators {

// One, where Airflow is the scheduler and the export is of the whole project.
QList<SharedFile> dagFiles(const ProjectPlan &plan);
// Sets `dag` for that file. Its texts are Python strings.
void addDagVariables(const ProjectPlan &plan, const QList<GeneratedFile> &ownedFiles,
                     Variables &variables);

} // namespace generators
