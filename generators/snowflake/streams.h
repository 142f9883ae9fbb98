#pragma once

#include "generators/plan/plan.h"
#include "generators/templates/variables.h"
#include "model/finding.h"

// Use Stream: the first Source of each set is read through one stream.
namespace generators {

model::PropertySpec useStreamProperty();
bool usesStream(const model::ObjectShape &shape);

// The following do nothing for a Stage without a stream.
void readFromStream(Plan &plan);
QList<model::Finding> checkStream(const Plan &plan);
// Sets `streamed`, with `kind` (TABLE or VIEW), `qualified`, both as `sourceLiteral`, and
// `fingerprintLiteral`.
void addStreamVariables(const Plan &plan, Variables &variables);

} // namespace generators
