#include "generators/tsql/sqlserver/windowvariables.h"

#include "generators/common/planvariables.h"
#include "generators/generator.h"
#include "generators/plan/duerows.h"
#include "generators/plan/memory.h"
#include "generators/plan/queries.h"
#include "generators/routines/load.h"
#include "generators/routines/thresholds.h"
#include "generators/tsql/batches.h"
#include "generators/tsql/sqlserver/openquery.h"
#include "model/defaultterms.h"

namespace generators {
namespace {

bool filtersByRowVersion(const PlannedSet &set)
{
    return set.filterTerm && set.filterTerm->isRowVersion
           && set.filterTerm->type.kind == model::TypeKind::Binary
           && !set.sources.at(set.filterSourceIndex).object
           && set.sources.at(set.filterSourceIndex).system->dialect == model::Dialect::SqlServer
           && set.sources.at(set.filterSourceIndex).access != model::Access::Files;
}

Variables rowVersionVariables(const Plan &plan, const PlannedSet &set, const QString &limit)
{
    const Generator &generator = generatorOf(*plan.target);
    const PlannedSource &source = set.sources.at(set.filterSourceIndex);
    const QString database = source.location.database.isEmpty()
                                 ? QString()
                                 : generator.quoted(source.location.database) + '.';
    const bool isRemote = source.access == model::Access::OpenQuery;
    // The function speaks of the current database, and sp_executesql runs in the one that it is
    // named by.
    const QString remoteQuery = "EXEC " + database
                                + "sys.sp_executesql N'SELECT MIN_ACTIVE_ROWVERSION()' WITH RESULT "
                                  "SETS ((lowest_active binary(8)))";
    return {{"limit", limit},
            {"linkedServer", isRemote ? linkedServerOf(plan, source) : QString()},
            {"queryLiteral", narrowestLiteral(remoteQuery)},
            {"sourceDatabase", database},
            {"tableLiteral", generator.literal(generator.qualified(source.location))},
            {"columnLiteral",
             generator.literal(plan.target->landedName(*source.system, set.filterTerm->name))}};
}

QList<Branch> limitedBranches(QList<Branch> branches, const QString &value, const QString &limit)
{
    for (Branch &branch : branches) {
        // An outer join can leave even a rowversion NULL.
        if (branch.test.isEmpty())
            branch.test = '(' + value + " < " + limit + " OR " + value + " IS NULL)";
        else if (branch.kind != Branch::Kind::NullFilter)
            branch.test += " AND " + value + " < " + limit;
    }
    return branches;
}

QList<Variables> boundVariables(const Plan &plan, const IncrementBounds &bounds)
{
    const auto bound = [&](const QString &variable, const char *term) {
        return Variables{{"variable", variable},
                         {"column", generatorOf(*plan.target).quoted(term)}};
    };
    if (plan.memory)
        return {};
    return {bound(bounds.lower, model::term::LowerThreshold),
            bound(bounds.upper, model::term::UpperThreshold)};
}

IncrementBounds boundsInLoader(const PlannedSet &set)
{
    const QString number = QString::number(set.number);
    return {
        {"@lowest_floor_" + number}, '@' + notedIdOf(set), "@lower_" + number, "@upper_" + number};
}

QString rowVersionLimitOf(const PlannedSet &set)
{
    return "@limit_" + QString::number(set.number);
}

bool readsBoundsItself(const Plan &plan)
{
    return plan.increment
           && (readsLinkedServer(plan)
               || std::any_of(plan.sets.begin(), plan.sets.end(), filtersByRowVersion));
}

// With a memory, it is enough that a rowversion which is not final does not become the threshold.
bool runsOwnSelects(const Plan &plan)
{
    return plan.memory ? readsLinkedServer(plan) : readsBoundsItself(plan);
}

constexpr auto FetchedRows = "#all_rows";

PlannedSet overFetchedTables(PlannedSet set)
{
    for (qsizetype index = 0; index < set.sources.size(); ++index) {
        if (set.sources.at(index).access == model::Access::OpenQuery)
            set.sources[index].relation = fetchedTableName(set, index);
    }
    return set;
}

// Before the remote rows are fetched, how far down they are needed.
Variables recallVariables(const Plan &plan, const PlannedSet &set)
{
    const Generator &generator = generatorOf(*plan.target);
    const Steps reads = recallRows(plan, set) << readOf(plan, dueRowsOf(plan, set).lowestNeeded());
    QList<Variables> statements;
    for (const Step &read : reads)
        statements << Variables{{"sql", printed(plan, generator.readInto(read.query))}};
    return {{"lowest", boundsInLoader(set).thresholds.first()},
            {"type", plan.memory->floor.platformType.sql},
            {"reads", statements}};
}

Variables fetchedRowsOf(Plan plan)
{
    std::transform(plan.sets.begin(), plan.sets.end(), plan.sets.begin(), overFetchedTables);
    sql::Query rows = allRowsQuery(plan);
    rows.selects.first().into = QString("INTO ") + FetchedRows;
    return printed(plan, rows);
}

// For a set without a memory, whose ranges the user gives.
QList<sql::Select> ownSelectsOf(const Plan &plan, const PlannedSet &set)
{
    QList<Branch> branches =
        windowBranches(*plan.target, *plan.increment, {set.filterValue}, boundsInLoader(set));
    if (filtersByRowVersion(set))
        branches = limitedBranches(branches, set.filterValue, rowVersionLimitOf(set));
    return selectsOf(plan, overFetchedTables(set), branches);
}

Variables windowOf(const Plan &plan, const PlannedSet &set)
{
    const IncrementBounds bounds = boundsInLoader(set);
    QList<Variables> fetches;
    for (qsizetype index = 0; index < set.sources.size(); ++index) {
        if (set.sources.at(index).access == model::Access::OpenQuery)
            fetches << fetchVariables(plan, set, index, bounds);
    }
    return {{"bounds", boundVariables(plan, bounds)},
            {"currentIdQuery", printed(plan, sql::Query(currentIdOf(plan, set)))},
            {"rowVersion", filtersByRowVersion(set)
                               ? rowVersionVariables(plan, set, rowVersionLimitOf(set))
                               : Variables(false)},
            {"recall",
             plan.memory && !fetches.isEmpty() ? recallVariables(plan, set) : Variables(false)},
            {"fetches", fetches}};
}

} // namespace

QList<sql::NamedSelects> ownRowsOf(const Plan &plan)
{
    if (!runsOwnSelects(plan))
        return {};
    sql::Query window;
    if (plan.memory)
        window = windowOver(plan, {FetchedRows, pathOf(plan, model::Role::Memory)});
    for (const PlannedSet &set : plan.memory ? QList<PlannedSet>() : plan.sets)
        window.selects << ownSelectsOf(plan, set);
    QList<sql::NamedSelects> named = window.with
                                     << sql::NamedSelects{"source_rows", window.selects};
    if (plan.deduplication)
        named << sql::NamedSelects{"deduplicated_rows", {deduplicationOf(plan, "source_rows")}};
    return named;
}

QString filledFrom(const Plan &plan)
{
    if (runsOwnSelects(plan))
        return plan.deduplication ? "deduplicated_rows" : "source_rows";
    return readsLinkedServer(plan) ? "#fetched" : pathOf(plan, plan.lastViewRole());
}

void fitMemoryToLoader(Plan &plan)
{
    if (!plan.memory)
        return;
    if (readsLinkedServer(plan))
        plan.memory->rowsInLoader = FetchedRows;
    for (PlannedSet &set : plan.sets) {
        if (filtersByRowVersion(set))
            set.isFinal = set.filterValue + " < " + rowVersionLimitOf(set);
    }
}

void addWindowVariables(const Plan &plan, Variables &variables)
{
    const bool runsSelects = runsOwnSelects(plan);
    QList<Variables> &sets = variables.at("sets").items();
    for (qsizetype index = 0; index < sets.size(); ++index)
        sets[index].set("window", readsBoundsItself(plan) ? windowOf(plan, plan.sets.at(index))
                                                          : Variables(false));
    variables.set("fetchesFirst", readsLinkedServer(plan));
    variables.set("filledFrom", filledFrom(plan));
    variables.set("ownRows", runsSelects);
    variables.set("fetchedRows",
                  plan.memory && runsSelects ? fetchedRowsOf(plan) : Variables(false));
}

} // namespace generators
