#include "generators/plan/deduplication.h"

#include "generators/generator.h"
#include "generators/plan/queries.h"
#include "model/defaultterms.h"
#include "model/sortorder.h"

namespace generators {
namespace {

// Where a row came from does not make it different, though it breaks ties.
bool tellsOnlyOrigin(const Column &column)
{
    return column.isDefaultTerm
           && (column.term == model::term::DataflowSetName
               || column.term == model::term::SourceFilePath);
}

bool partitionsByKey(const Plan &plan)
{
    return model::deduplicationOf(*plan.owner) == model::DeduplicationMethod::Partition
           && std::any_of(plan.sourceColumns.begin(), plan.sourceColumns.end(),
                          [](const Column &column) { return column.businessKey; });
}

QList<const Column *> partitionColumns(const Plan &plan)
{
    const bool byKey = partitionsByKey(plan);
    QList<const Column *> partition;
    for (const Column &column : plan.sourceColumns) {
        // Rows that could not be parsed have no key, and must not be taken for one another.
        const bool isRawText = column.isDefaultTerm && column.term == model::term::CorruptedRecord;
        if (byKey ? column.businessKey || isRawText : !tellsOnlyOrigin(column))
            partition << &column;
    }
    return partition;
}

QStringList rankOrder(const Plan &plan, QList<const Column *> used)
{
    const Generator &generator = generatorOf(*plan.target);
    QStringList order;
    const auto add = [&](const Column &column, bool descending = false) {
        if (!used.contains(&column)) {
            used << &column;
            order << generator.orderedNullsLast(generator.comparable(column), descending);
        }
    };
    if (const auto keys = model::parseSortOrder(plan.property(model::property::SortOrder))) {
        for (const model::SortKey &key : *keys) {
            for (const Column &column : plan.sourceColumns) {
                if (model::sameName(column.term, key.term))
                    add(column, key.descending);
            }
        }
    }
    for (const bool defaultTerms : {false, true}) {
        for (const Column &column : plan.sourceColumns) {
            // A constant decides nothing.
            const bool isUnmapped =
                std::all_of(plan.sets.begin(), plan.sets.end(), [&](const PlannedSet &set) {
                    return set.values.at(&column - plan.sourceColumns.constData())
                           == generator.nullOf(column);
                });
            if (column.isDefaultTerm == defaultTerms && column.platformType.isComparable
                && !isUnmapped)
                add(column);
        }
    }
    // ROW_NUMBER needs an order even where all rows of a partition are equal.
    if (order.isEmpty() && !used.isEmpty())
        order << generator.comparable(*used.constLast());
    return order;
}

// The maximum per partition, not over all rows, so it shares the ranking's sort and stays
// distributed. One column per set, because all rows of one set may lose against another's.
void carryHighestFilters(Plan &plan, DeduplicationPlan &deduplication)
{
    const Generator &generator = generatorOf(*plan.target);
    const Column &filter = plan.increment->filterColumns.constFirst();

    const bool hasSeveralSets = plan.sets.size() > 1;
    for (PlannedSet &set : plan.sets) {
        const QString suffix = hasSeveralSets ? QString::number(set.number) : QString();
        Column carried =
            generatedColumn(*plan.target, model::term::HighestFilter + suffix, filter.type);
        carried.platformType = filter.platformType;
        const QString value =
            hasSeveralSets ? "CASE WHEN " + isRowOf(plan, set) + " THEN " + filter.quoted + " END"
                           : filter.quoted;
        deduplication.carriedValues << generator.maximum(
            value, filter, " OVER (PARTITION BY " + deduplication.partitionBy.join(", ") + ')');
        deduplication.carriedColumns << carried;
        set.highestFilterColumn = carried.quoted;
    }
}

} // namespace

DeduplicationPlan planDeduplication(Plan &plan)
{
    const Generator &generator = generatorOf(*plan.target);
    const QList<const Column *> partition = partitionColumns(plan);
    DeduplicationPlan deduplication;
    const bool hasLosers = partition.size() < plan.sourceColumns.size();
    // A key is the same where its source's collation says so; whole rows only where they are equal.
    QStringList values;
    bool isPlain = true;
    for (const Column *column : partition) {
        values << (partitionsByKey(plan) ? generator.comparable(*column)
                                         : generator.exactlyGrouped(*column));
        isPlain = isPlain && values.last() == column->quoted;
    }
    // DISTINCT would hand on what makes the values comparable. A ranking only compares them, so the
    // columns keep their types.
    deduplication.isRanked = hasLosers || !isPlain;
    if (!deduplication.isRanked)
        return deduplication;
    deduplication.partitionBy = values;
    deduplication.orderBy = rankOrder(plan, partition);
    if (plan.shape.hasFilter && hasLosers)
        carryHighestFilters(plan, deduplication);
    return deduplication;
}

} // namespace generators
