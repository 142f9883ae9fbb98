#include "generators/plan/memory.h"

#include "generators/generator.h"
#include "generators/plan/increment.h"
#include "generators/plan/queries.h"
#include "model/defaultterms.h"
#include "model/names.h"

namespace generators {

namespace {

using model::TypeKind;

constexpr int MemoryKeyLength = 8;
constexpr int RowHashBytes = 32;
constexpr int WidestDecimal = 38;

// The margin may reach below the lowest value of the filter's own type.
Column floorColumnOf(const model::Target &target, const Column &filter)
{
    if (filter.type.isInteger())
        return generatedColumn(target, memory::Floor, {TypeKind::Int64});
    if (filter.type.kind == TypeKind::Decimal && filter.type.isBounded()
        && filter.type.size < WidestDecimal && !filter.platformType.sql.contains("money"))
        return generatedColumn(target, memory::Floor,
                               {TypeKind::Decimal, WidestDecimal, filter.type.scale});
    Column floor = generatedColumn(target, memory::Floor, filter.type);
    floor.platformType = filter.platformType;
    return floor;
}

// Where the filter is part of the key, an update in place makes no new row.
QList<const model::SourceTerm *> identifyingTerms(const PlannedSet &set,
                                                  const PlannedSource &source)
{
    QList<const model::SourceTerm *> key;
    for (const model::SourceTerm &term : source.source->terms) {
        if (term.keyPosition > 0)
            key << &term;
    }
    const bool isRead = std::all_of(key.cbegin(), key.cend(), [&](const model::SourceTerm *term) {
        return source.readTerms.contains(term);
    });
    return isRead && set.sources.size() == 1 && key.contains(set.filterTerm) ? key
                                                                             : source.readTerms;
}

// The term's value, in the place of a column's name.
Column hashedValueOf(const Plan &plan, const PlannedSource &source, const model::SourceTerm &term)
{
    const model::Target &target = *plan.target;
    const bool isSameProduct = source.access == model::Access::Table
                               && source.system->dialect == target.descriptor().dialect;
    Column column = generatedColumn(target, term.name, term.type);
    column.platformType =
        target.platform().typeFor({term.type, &term, source.system->dialect, isSameProduct});
    column.quoted = source.object ? source.alias + '.' + column.quoted
                                  : generatorOf(target).sourceValue(plan, source, term, column);
    return column;
}

QString dueRowsName(const PlannedSet &set)
{
    return "due_rows_" + QString::number(set.number);
}

KnownValues valuesInTables(const Plan &plan, const PlannedSet &set)
{
    const Column &filter = plan.increment->filterColumns.first();
    const auto due = [&](const char *function, const Column &column) {
        return "(SELECT " + generatorOf(*plan.target).extreme(function, column.quoted, column)
               + " FROM " + dueRowsName(set) + ')';
    };
    QList<sql::Expr> zone{
        QString(filter.quoted + " BETWEEN " + due("MIN", filter) + " AND " + due("MAX", filter))};
    if (plan.increment->nullFilter == model::NullFilter::Once)
        zone << filter.quoted + " IS NULL";
    return {currentRowBounds(*plan.target, *plan.increment, set.number).thresholds.first(),
            due("MAX", plan.memory->floor), sql::anyOf(zone), set.branches};
}

sql::Select rowsOfBranch(const Plan &plan, const PlannedSet &set, const sql::Expr &rows,
                         const Branch &branch)
{
    sql::Select select{itemsOf(plan.sourceColumns), {{rows}}};
    for (const QString &condition : {isRowOf(plan, set), branch.guard, branch.test}) {
        if (!condition.isEmpty())
            select.where << condition;
    }
    return select;
}

// What lies in the new margin is left to lateRowsOf(), since only its due rows are remembered.
sql::Select belowMargin(const Plan &plan, const PlannedSet &set, QList<sql::Select> branches,
                        const KnownValues &values, bool isView)
{
    const IncrementPlan &increment = *plan.increment;
    const QString &filter = increment.filterColumns.first().quoted;
    QList<sql::Expr> cases{filter + " < " + values.floor};
    if (increment.nullFilter != model::NullFilter::Once)
        cases << filter + " IS NULL";
    if (!increment.lookback.isEmpty())
        cases << filter + " <= " + values.threshold;
    if (isView)
        cases << "(SELECT COUNT(*) FROM " + dueRowsName(set) + ") = 0";
    for (sql::Select &branch : branches)
        branch.items = {{"*"}};
    return {itemsOf(plan.sourceColumns),
            {{sql::subquery({{}, branches}), "new_rows"}},
            {sql::anyOf(cases)}};
}

// Rows with the same hash are alike, so it gives as many of them as are due, whichever they are.
sql::Select lateRowsOf(const Plan &plan, const PlannedSet &set, const WindowInputs &inputs,
                       const sql::Expr &zone)
{
    const model::Target &target = *plan.target;
    const QString hash = quotedTerm(target, model::term::RowHash);
    const QString number = quotedTerm(target, model::term::RowNumber);
    // Not a join: a planner that expects one due row would read the source again for each.
    const sql::Expr due =
        sql::subquery(sql::Select{{{"MAX(" + quotedTerm(target, memory::Due) + ')'}},
                                  {{inputs.memory, "seen"}},
                                  {"seen." + hash + " = late." + hash, isMemoryOf(plan, set)}});
    sql::Select numbered{{{"late.*"}, {sql::over("ROW_NUMBER()", {hash}, {hash}), number}},
                         {{inputs.rows, "late"}}};
    if (const QString isOfSet = isRowOf(plan, set); !isOfSet.isEmpty())
        numbered.where << isOfSet;
    // Tested here too, so that a row which the user has passed over cannot fail a conversion.
    numbered.where << zone << "0 < " + due;
    return {
        itemsOf(plan.sourceColumns), {{sql::subquery(numbered), "late"}}, {number + " <= " + due}};
}

} // namespace

bool remembersRows(const model::Project &project, const model::Target &target,
                   const model::ModelObject &object)
{
    const model::ObjectShape shape = target.shapeOf(project, object);
    if (!shape.hasFilter || shape.isVirtual || shape.type->has(model::Trait::PointInTime)
        || shape.management != model::IncrementManagement::Auto)
        return false;
    const auto isWindow = [&](const model::SetSource &source) {
        const auto input = project.objects.find(source.sourceId);
        return input && deliversWindows(project, target, *input);
    };
    return std::any_of(object.sets().begin(), object.sets().end(),
                       [&](const model::DataflowSet &set) {
                           return std::none_of(set.sources.begin(), set.sources.end(), isWindow);
                       });
}

Column rowHashColumn(const model::Target &target)
{
    return generatedColumn(target, model::term::RowHash, {TypeKind::Binary, RowHashBytes});
}

MemoryPlan planMemory(const Plan &plan)
{
    const model::Target &target = *plan.target;
    const Column &filter = plan.increment->filterColumns.first();
    const auto number = [&](const char *term) {
        return generatedColumn(target, term, {TypeKind::Int64});
    };
    const auto key = [&](const char *term) {
        return generatedColumn(target, term, {TypeKind::String, MemoryKeyLength});
    };
    Column recent = generatedColumn(target, memory::Recent, filter.type);
    recent.platformType = filter.platformType;
    const Column floor = floorColumnOf(target, filter);
    return {wholeWhereNeeded(model::lateMarginOf(*plan.owner, filter.type), filter.type),
            floor,
            {key(memory::Set), number(memory::Generation), filter, rowHashColumn(target),
             number(memory::Seen), number(memory::Due), floor, recent, number(memory::NotedId),
             key(memory::Recipe)}};
}

void addMemory(const Plan &plan, PlannedSet &set)
{
    QStringList recipe;
    for (const PlannedSource &source : std::as_const(set.sources)) {
        const QList<const model::SourceTerm *> terms = identifyingTerms(set, source);
        set.hashesKeyAlone = terms.size() < source.readTerms.size();
        for (const model::SourceTerm *term : terms) {
            set.hashedValues << hashedValueOf(plan, source, *term);
            recipe << source.alias << term->name << term->type.name();
        }
    }
    if (const qsizetype raw = indexOfTerm(plan.sourceColumns, model::term::CorruptedRecord);
        raw >= 0 && plan.sourceColumns.at(raw).isDefaultTerm) {
        set.hashedValues << plan.sourceColumns.at(raw);
        set.hashedValues.last().quoted = set.values.at(raw);
    }
    if (set.hashedValues.isEmpty()) {
        set.hashedValues << generatedColumn(*plan.target, model::term::RowHash, {TypeKind::Int32});
        set.hashedValues.last().quoted = "0";
    }
    set.recipe = model::stableHash(recipe.join(QChar(0)), MemoryKeyLength);
    // Like the threshold, it outlasts every rename and ends when the set reads something else.
    const auto twins =
        std::count_if(plan.sets.cbegin(), plan.sets.cend(), [&](const PlannedSet &earlier) {
            return earlier.fingerprint == set.fingerprint;
        });
    set.memoryKey = model::stableHash(set.fingerprint + QString::number(twins), MemoryKeyLength);
}

bool followsClock(const Column &filter)
{
    return filter.type.isTemporal() && filter.type.kind != TypeKind::Time;
}

QString isMemoryOf(const Plan &plan, const PlannedSet &set)
{
    return quotedTerm(*plan.target, memory::Set) + " = '" + set.memoryKey + '\'';
}

sql::Query allRowsQuery(const Plan &plan)
{
    const Generator &generator = generatorOf(*plan.target);
    const Column &hash =
        plan.memory->columns.at(indexOfTerm(plan.memory->columns, model::term::RowHash));
    sql::Query query;
    for (const PlannedSet &set : plan.sets) {
        query.selects << selectsOf(plan, set, {Branch{}});
        query.selects.last().items << sql::Item{
            set.remembers() ? generator.rowHash(set.hashedValues) : generator.nullOf(hash),
            hash.quoted};
    }
    return query;
}

QString allRowsInLoader(const Plan &plan)
{
    const QString &own = plan.memory->rowsInLoader;
    return own.isEmpty() ? pathOf(plan, model::Role::AllRows) : own;
}

sql::Query windowOver(const Plan &plan, const WindowInputs &inputs)
{
    const bool isView = inputs.known.isEmpty();
    sql::Query query{isView ? currentRowsOf(plan) : QList<sql::NamedSelects>(), {}};
    for (const PlannedSet &set : plan.sets) {
        const KnownValues values =
            isView ? valuesInTables(plan, set) : inputs.known.at(set.number - 1);
        QList<sql::Select> reachingMargin;
        for (const Branch &branch : values.branches) {
            const bool reaches = set.remembers() && branch.kind != Branch::Kind::NullFilter;
            (reaches ? reachingMargin : query.selects)
                << rowsOfBranch(plan, set, inputs.rows, branch);
        }
        if (!set.remembers())
            continue;
        query.selects << belowMargin(plan, set, reachingMargin, values, isView)
                      << lateRowsOf(plan, set, inputs, values.zone);
        if (isView) {
            const sql::Select due{
                itemsOf({plan.increment->filterColumns.first(), plan.memory->floor}),
                {{inputs.memory}},
                {isMemoryOf(plan, set), quotedTerm(*plan.target, memory::Due) + " IS NOT NULL"}};
            query.with << sql::NamedSelects{dueRowsName(set), {due}};
        }
    }
    return query;
}

bool holdsFilterValues(const Column &column)
{
    namespace term = model::term;
    return column.isDefaultTerm
           && (column.term == term::IncrementalFilter || column.term == term::LowerThreshold
               || column.term == term::UpperThreshold || column.term == memory::Floor
               || column.term == memory::Recent || column.term.startsWith(term::HighestFilter));
}

} // namespace generators
