#include "generators/dbt/historymodel.h"

#include "generators/common/planvariables.h"
#include "generators/dbt/jinja.h"
#include "generators/dbt/windows.h"
#include "generators/generator.h"
#include "generators/plan/badrows.h"
#include "generators/plan/hashkey.h"
#include "generators/plan/historyload.h"
#include "generators/plan/increment.h"
#include "generators/plan/memory.h"
#include "generators/plan/queries.h"
#include "generators/sql/printer.h"
#include "model/defaultterms.h"

namespace generators {
namespace {

using model::Role;

// Over a window, a filter drops no row.
bool hasThreshold(const Plan &plan, const PlannedSet &set)
{
    return plan.increment && !readsWindow(set) && !plan.has(model::Trait::PointInTime);
}

bool hasAnyThreshold(const Plan &plan)
{
    return std::any_of(plan.sets.begin(), plan.sets.end(),
                       [&](const PlannedSet &set) { return hasThreshold(plan, set); });
}

// Holds the next threshold while the load runs.
Column notedColumnOf(const Plan &plan, const PlannedSet &set)
{
    return thresholdColumnOf(plan, set, "BG_Noted_");
}

QString sourceViewOf(const Plan &plan)
{
    return hole(refCall(plan.object(Role::Source)->name));
}

// The source view's query, with the given windows in place of the Stages' latest ones.
sql::Query sourceQueryOverWindows(Plan plan, const QList<model::Ref<model::ModelObject>> &inputs)
{
    for (PlannedSet &set : plan.sets) {
        for (PlannedSource &source : set.sources) {
            if (source.composite) {
                const sql::Expr rows =
                    sql::subquery(sourceQueryOverWindows(*source.composite, inputs))
                    + " AS composite_rows";
                source.relation = sql::Printer(generatorOf(*plan.target), &plan)
                                      .text(sql::subquery(resultOf(*source.composite, rows)));
            }
            if (!source.isWindow || source.composite)
                continue;
            const QString table = plan.target->objectName(Role::Storage, *source.object);
            const QString window = QString("windows[%1]").arg(inputs.indexOf(source.object));
            source.relation = "(SELECT * FROM " + hole(refCall(table)) + " WHERE "
                              + windowColumnOf(*plan.target).quoted + " = " + hole(window) + ')';
        }
    }
    return sourceQuery(plan);
}

sql::Select overRowsOf(const Plan &plan, const PlannedSet &set, sql::Select select)
{
    if (const QString isOfSet = isRowOf(plan, set); !isOfSet.isEmpty())
        select.where << isOfSet;
    return select;
}

// No memory is kept here. The margin is read again instead, as is a source that has started anew:
// a key's newest row adds no version the second time.
sql::Select rowsFromTheMargin(const Plan &plan, const PlannedSet &set, const QString &input,
                              const QString &threshold)
{
    const Generator &generator = generatorOf(*plan.target);
    const Column &filter = plan.increment->filterColumns.constFirst();
    const QString margin =
        wholeWhereNeeded(model::lateMarginOf(*plan.owner, filter.type), filter.type);
    const QString &lookback = plan.increment->lookback;
    const QString reach = lookback.toDouble() > margin.toDouble() ? lookback : margin;
    const QString floor =
        reach.toDouble() > 0 ? generator.lookedBack(threshold, filter, reach) : threshold;
    const QString above = margin.isEmpty() && lookback.isEmpty() ? " > " : " >= ";

    QList<sql::Expr> wanted{threshold + " IS NULL", filter.quoted + above + floor};
    if (plan.increment->nullFilter != model::NullFilter::FirstLoad)
        wanted << filter.quoted + " IS NULL";
    if (!margin.isEmpty()) {
        const QString highest = generator.highestFilter(filter.quoted, filter);
        wanted << sql::subquery(overRowsOf(plan, set, {{{highest}}, {{input}}})) + " < " + floor;
    }
    sql::Select newer = overRowsOf(plan, set, {{{"1"}}, {{input, "newer"}}});
    newer.where << QString("newer.%1 = offered.%1").arg(plan.history->hashKey.quoted)
                << QString("newer.%1 > offered.%1").arg(filter.quoted);
    sql::Select rows = overRowsOf(plan, set, {{{"*"}}, {{input, "offered"}}});
    if (plan.history->isDated)
        newer.where << QString("newer.%1 = offered.%1")
                           .arg(quotedTerm(*plan.target, model::term::ValidFrom));
    // A member below the margin still belongs to its set.
    if (plan.has(model::Trait::MultiActive)) {
        const QString &key = plan.history->hashKey.quoted;
        rows.where << key + " IN "
                          + sql::subquery(
                              overRowsOf(plan, set, {{{key}}, {{input}}, {sql::anyOf(wanted)}}));
        return rows;
    }
    rows.where << sql::anyOf(wanted) << "NOT EXISTS " + sql::subquery(newer);
    return rows;
}

QList<sql::Select> rowsAboveThresholds(const Plan &plan, const QString &input)
{
    QList<sql::Select> selects;
    for (const PlannedSet &set : plan.sets) {
        if (!hasThreshold(plan, set)) {
            selects << overRowsOf(plan, set, {{{"*"}}, {{input}}});
            continue;
        }
        const QString threshold =
            "(SELECT MAX(" + thresholdColumnOf(plan, set).quoted + ") FROM " + hole("this") + ')';
        selects << rowsFromTheMargin(plan, set, input, threshold);
    }
    return selects;
}

// None where the source view gives just these rows.
std::optional<sql::Query> deliveredRowsOf(const Plan &plan)
{
    if (windowInputsOf(plan).isEmpty()) {
        if (!hasAnyThreshold(plan))
            return {};
        return sql::Query{{}, rowsAboveThresholds(plan, sourceViewOf(plan))};
    }
    sql::Query query = sourceQueryOverWindows(plan, windowInputsOf(plan));
    if (hasAnyThreshold(plan)) {
        query.with << sql::NamedSelects{"source_rows", query.selects};
        query.selects = rowsAboveThresholds(plan, "source_rows");
    }
    return query;
}

QList<Variables> ownThresholdVariables(const Plan &plan)
{
    QList<Variables> thresholds;
    for (const PlannedSet &set : plan.sets) {
        if (!hasThreshold(plan, set))
            continue;
        const Column &filter = plan.increment->filterColumns.constFirst();
        const QString highest = generatorOf(*plan.target).highestFilter(filter.quoted, filter);
        sql::Select noted =
            overRowsOf(plan, set,
                       {{{ghostKeyOf(plan), "ghost_key"}, {highest, "highest_filter"}},
                        {{sourceViewOf(plan)}}});
        if (followsClock(filter)) {
            noted.where << filter.quoted + " <= "
                               + generatorOf(*plan.target).momentAs(hole("loaded_at"), filter);
        }
        thresholds << Variables{{"column", thresholdColumnOf(plan, set).quoted},
                                {"noted", notedColumnOf(plan, set).quoted},
                                {"highestFilter", printed(plan, sql::Query(noted))}};
    }
    return thresholds;
}

QList<Variables> writeVariables(const Plan &plan, const QList<Write> &writes, const char *name)
{
    QList<Variables> all;
    for (const Write &write : writes) {
        QList<Variables> statements;
        for (const sql::Statement &statement : write)
            statements << Variables{{"sql", printed(plan, statement)}};
        all << Variables{
            {"name", name}, {"statements", statements}, {"isTransaction", write.size() > 1}};
    }
    return all;
}

// The models that the source view's query names.
QStringList modelsReadBy(const Plan &plan)
{
    QStringList names;
    for (const PlannedSet &set : plan.sets) {
        for (const PlannedSource &source : set.sources)
            names << (source.composite ? modelsReadBy(*source.composite)
                                       : QStringList{source.location.name});
    }
    return names;
}

} // namespace

Variables historyLoadVariables(const Plan &plan)
{
    const std::optional<sql::Query> delivered = deliveredRowsOf(plan);
    const HistoryInputs inputs{
        delivered ? '(' + hole("delivered") + ')' : sourceViewOf(plan), hole("this"),
        hole("stagewright_error_table(stagewright_declarations()[model.name](), this)"),
        hole("loaded_at")};
    const Delivery delivery(plan, inputs);
    const std::optional<sql::Query> bad = problemOf(delivery);
    const HistoryWrites writes = writesOf(delivery);
    return {{"delivered", delivered ? printed(plan, *delivered) : Variables(false)},
            {"badRows", bad ? printed(plan, *bad) : Variables(false)},
            {"writes", writeVariables(plan, writes.before, "prepare")
                           + writeVariables(plan, {writes.main}, "main")
                           + writeVariables(plan, writes.after, "mend")},
            {"thresholds", ownThresholdVariables(plan)},
            {"hashKey", plan.history->hashKey.quoted},
            {"ghostKey", ghostKeyOf(plan)}};
}

QStringList dependenciesOf(const Plan &plan)
{
    QStringList names = windowInputsOf(plan).isEmpty() ? QStringList() : modelsReadBy(plan);
    for (const PlannedInput &input : plan.history->inputs) {
        if (input.object && input.kind != InputKind::Rows)
            names << plan.target->objectName(
                input.kind == InputKind::Lookup ? Role::Result : Role::Storage, *input.object);
    }
    for (const PlannedParent &input : plan.history->unitedInputs)
        names << input.location.name;
    names.removeDuplicates();
    for (QString &name : names)
        name = jinjaValue(refCall(name));
    return names;
}

QList<model::Ref<model::ModelObject>> windowInputsOf(const Plan &plan)
{
    QList<model::Ref<model::ModelObject>> stages;
    for (const PlannedInput &input : plan.history->inputs) {
        if (input.kind == InputKind::Window)
            stages << input.object;
    }
    return stages;
}

QList<Column> historyColumnsOf(const Plan &plan)
{
    QList<Column> columns = plan.storageColumns;
    for (const PlannedSet &set : plan.sets) {
        if (hasThreshold(plan, set))
            columns << thresholdColumnOf(plan, set) << notedColumnOf(plan, set);
    }
    return columns;
}

} // namespace generators
