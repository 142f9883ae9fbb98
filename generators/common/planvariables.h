#pragma once

#include "generators/common/targetvariables.h"
#include "generators/plan/plan.h"
#include "generators/sql/tree.h"

// The variables that every platform's templates get. docs/templates.md lists the public ones.
namespace generators {

Variables planVariables(const Plan &plan);
// Sets `object` to the one being laid out, and `columns` to its columns.
void selectObject(Variables &variables, const Plan &plan, const PlannedObject &object);

// As lines for a template, with the variables of this plan's loader.
Variables printed(const Plan &plan, const sql::Statement &statement);
Variables printed(const Plan &plan, const sql::Query &query);

} // namespace generators
