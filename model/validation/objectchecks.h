#pragma once

#include "model/platform/target.h"
#include "model/validation/report.h"

// The parts of checkObject().
namespace model {

struct CheckedObject
{
    const Project *project = nullptr;
    const Target *target = nullptr;
    const ModelObject *object = nullptr;
    ObjectShape shape;
};

// What its ObjectType asks for: architecture, relationships, key and inputs.
void checkType(const CheckedObject &checked, Report &report);
void checkRelationships(const CheckedObject &checked, Report &report);
void checkPartialInputs(const CheckedObject &checked, Report &report);
void checkTerms(const CheckedObject &checked, Report &report);
void checkDataflow(const CheckedObject &checked, Report &report);
void checkProperties(const CheckedObject &checked, Report &report);
void checkIncrement(const CheckedObject &checked, Report &report);
// Names and types on the platform.
void checkFit(const CheckedObject &checked, Report &report);
bool hasForbiddenCharacter(const QString &name, const QString &forbidden);

} // namespace model
