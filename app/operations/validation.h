#pragma once

#include "app/operations/schemaquota.h"
#include "model/finding.h"
#include "model/platform/target.h"

namespace generators {
struct Plan;
}

namespace operations {

// Gets the plans that validation makes, from several threads, until it has found an error.
using PlanUse = std::function<void(const generators::Plan &)>;

// Keeps a project's findings up to date. An update checks only what the edit touches.
class Validator
{
public:
    // The first call, and one with other settings or another target, checks everything, on every
    // core. Returns the objects whose findings differ; the empty id stands for the settings.
    QSet<model::Id> update(const model::Project &project, const model::Target &target,
                           const PlanUse &usePlan = {});

    // Errors first, then by object.
    QList<model::Finding> findings() const;
    QList<model::Finding> findingsOf(const model::Id &id) const { return m_findings.value(id); }

private:
    QSet<model::Id> touchedBy(const model::Project &project, const model::Target &target,
                              bool isNewTarget);
    void claimNames(const model::Project &project, const model::Target &target,
                    const model::Id &objectId, QSet<model::Id> &touched);
    QList<model::Finding> check(const model::Target &target, const model::Id &id,
                                const PlanUse &usePlan) const;
    QList<model::Finding> checkObject(const model::Target &target,
                                      const model::Ref<model::ModelObject> &object,
                                      const PlanUse &usePlan) const;

    model::Project m_project;
    const model::Platform *m_platform = nullptr;
    model::Environment m_environment;
    QHash<model::Id, QList<model::Finding>> m_findings;
    // Generated names with their case folded, and who has them.
    QHash<model::Id, QStringList> m_namesOfObject;
    QMultiHash<QString, model::Id> m_objectsWithName;
    SchemaQuota m_quota;
};

QList<model::Finding> validate(const model::Project &project, const model::Target &target,
                               const PlanUse &usePlan = {});

} // namespace operations
