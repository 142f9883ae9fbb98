#include "generators/plan/keptplans.h"

namespace generators {

void KeptPlans::keep(Plan plan)
{
    const QMutexLocker lock(&m_mutex);
    std::optional<Plan> &place = m_plans[plan.owner->id];
    place = std::move(plan);
}

std::optional<Plan> KeptPlans::take(const model::Id &id)
{
    const QMutexLocker lock(&m_mutex);
    return m_plans.take(id);
}

} // namespace generators
