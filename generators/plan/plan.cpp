#include "generators/plan/plan.h"

#include "generators/generator.h"
#include "generators/plan/copiedvalues.h"
#include "generators/plan/deduplication.h"
#include "generators/plan/history.h"
#include "generators/plan/increment.h"
#include "generators/plan/logorder.h"
#include "generators/plan/memory.h"
#include "generators/plan/sets.h"
#include "model/defaultterms.h"

#include <algorithm>

namespace generators {
namespace {

QList<Column> resultColumnsOf(const model::Project &project, const model::Target &target,
                              const model::ModelObject &owner)
{
    const QList<model::Term> terms = target.resultTerms(project, owner);
    QList<Column> columns;
    columns.reserve(terms.size());
    const bool isStage = model::isStage(owner);
    model::MappedTerms reads(project);
    for (const model::Term &term : terms) {
        const QString name = target.columnName(term.name);
        columns << Column{term.name,
                          name,
                          generatorOf(target).quoted(name),
                          term.type,
                          target.typeOf(reads, owner, term),
                          isStage ? model::isReservedTermName(term.name)
                                  : owner.term(term.name) == nullptr,
                          term.businessKey,
                          term.partitionFilter,
                          term.description,
                          term.id};
    }
    return columns;
}

QList<Column> filterColumnsOf(const model::Project &project, const Plan &plan)
{
    QList<Column> columns;
    for (const Column &column : plan.resultColumns) {
        if (plan.shape.hasFilter ? column.term == model::term::IncrementalFilter
                                 : column.partitionFilter)
            columns << column;
    }
    if (plan.owner->sets().isEmpty())
        return columns;
    // Folder order is the order of the Source's terms, whatever the order in the Stage.
    const model::DataflowSet &set = plan.owner->sets().constFirst();
    const auto sourceTermOf = [&](const Column &column) {
        return model::mappedTerm(project, set, set.mappings.value(column.term)).term;
    };
    std::stable_sort(columns.begin(), columns.end(), [&](const Column &left, const Column &right) {
        return std::less<>()(sourceTermOf(left), sourceTermOf(right));
    });
    return columns;
}

} // namespace

Plan planFor(const model::Project &project, const model::Target &target,
             model::Ref<model::ModelObject> owner)
{
    Plan plan{{},
              &target,
              target.shapeOf(project, *owner),
              owner->dataflows.value(0).name,
              planObjects(project, target, *owner)};
    plan.owner = std::move(owner);
    plan.projectSize = project.objects.size();
    plan.hasConsumers = !project.objects.referring(plan.owner->id).isEmpty();
    if (plan.deliversWindows())
        plan.versionKeys = versionKeysOver(project, *plan.owner);
    plan.resultColumns = resultColumnsOf(project, target, *plan.owner);
    markCopiedColumns(project, plan);
    plan.sourceColumns = plan.resultColumns.mid(1);
    if (!plan.shape.type->readsSources())
        beginHistory(project, plan);
    if (plan.shape.isIncremental()) {
        if (const QList<Column> filterColumns = filterColumnsOf(project, plan);
            !filterColumns.isEmpty())
            plan.increment = planIncrement(target, filterColumns, plan.owner->properties);
    }
    // A table with history on dbt has no place for a memory.
    if (plan.increment && remembersRows(project, target, *plan.owner)
        && (!plan.history || plan.object(model::Role::Memory)))
        plan.memory = planMemory(plan);
    if ((plan.shape.isIncremental() || plan.history) && plan.owner->sets().size() > 1)
        plan.sourceColumns << generatedColumn(target, model::term::DataflowSetName,
                                              model::labelType());
    for (const model::DataflowSet &set : plan.owner->sets())
        plan.sets << planSet(project, plan, set, int(plan.sets.size()) + 1);
    plan.storageColumns = plan.resultColumns.first(1) + plan.sourceColumns;
    if (plan.history) {
        finishHistory(project, plan);
    } else if (plan.shape.isDeduplicated) {
        plan.deduplication = planDeduplication(plan);
        plan.storageColumns << plan.deduplication->carriedColumns;
    }
    generatorOf(target).refine(plan);
    return plan;
}

model::Role Plan::lastViewRole() const
{
    return deduplication ? model::Role::Deduplication : model::Role::Source;
}

QString Plan::property(const QString &key) const
{
    const model::PropertySpec *spec = target->platform().findProperty(key, *shape.type);
    return owner->properties.value(key, spec ? spec->defaultValue() : QString());
}

const model::DataflowSet &Plan::modelled(const PlannedSet &set) const
{
    return owner->sets().at(set.number - 1);
}

bool readsWindow(const PlannedSet &set)
{
    return std::ranges::any_of(set.sources, &PlannedSource::isWindow);
}

} // namespace generators
