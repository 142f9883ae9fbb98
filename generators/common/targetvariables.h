#pragma once

#include "generators/plan/plan.h"
#include "generators/routines/declaration.h"
#include "generators/templates/variables.h"

// How templates see the names, objects and columns of a target.
namespace generators {

// project, schema, currentUtc, terms, and the shared tables.
Variables targetVariables(const model::Target &target);
// `name` (as a comment may hold it), `literal`, `id` and `idLiteral`.
Variables ownerVariables(const model::Target &target, const model::ModelObject &owner);
// `name` (as a comment may hold it), `quoted`, `qualified`, `literal` and `qualifiedLiteral`.
Variables objectVariables(const model::Target &target, const QString &name);
// The same with `role`, `roleLiteral` and `kind`.
Variables objectVariables(const model::Target &target, const PlannedObject &object);
// Items with `quoted`, `literal`, `type`, `typeLiteral`, `comparable`, `isLoadTimestamp`,
// `isIncrementId`, `businessKey`, `descriptionLiteral`, `isKey`, and `givesUpValues` where
// holdsFilterValues().
QList<Variables> columnVariables(const model::Target &target, const QList<Column> &columns);
// The rows as an SQL text that holds JSON.
Variables jsonText(const model::Target &target, const Rows &rows);

} // namespace generators
