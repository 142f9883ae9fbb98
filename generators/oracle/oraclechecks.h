#pragma once

#include "generators/plan/plan.h"
#include "model/finding.h"

namespace generators {

// What Oracle or its clients cannot read in a dataflow.
QList<model::Finding> checkOracleDataflow(const Plan &plan);
// The terms whose changes a table with history could not tell.
QList<model::Finding> checkOracleHistory(const Plan &plan);

} // namespace generators
