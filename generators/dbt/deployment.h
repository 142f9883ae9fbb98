#pragma once

#include "generators/generator.h"

// dbt deploys by running. What that cannot do, a hook does at the start of each run: it carries out
// the shared routines for the tables with history, and for the Stages whose windows those read.
namespace generators {

bool isDeployedByHook(const Plan &plan);
bool isDeployedByHook(const ProjectPlan &plan, const PlanOutline &outline);

// What the hook is told about one of them, as Jinja.
Variables declaredVariables(const Plan &plan);
// For the macros that all of them share.
void addHookVariables(const ProjectPlan &plan, Variables &variables);

} // namespace generators
