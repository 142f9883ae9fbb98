#pragma once

#include "generators/plan/plan.h"

#include <QMutex>

namespace generators {

// Validation plans every object. An export takes those plans over, and does not make them again.
// For one project and one target. Safe to use from several threads.
class KeptPlans
{
public:
    void keep(Plan plan);
    std::optional<Plan> take(const model::Id &id);

private:
    QMutex m_mutex;
    QHash<model::Id, std::optional<Plan>> m_plans;
};

} // namespace generators
