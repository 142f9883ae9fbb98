#include "generators/common/planvariables.h"

#include "generators/generator.h"
#include "generators/plan/duerows.h"
#include "generators/plan/increment.h"
#include "generators/plan/memory.h"
#include "generators/plan/queries.h"
#include "generators/routines/load.h"
#include "generators/sql/printer.h"
#include "model/defaultterms.h"

#include <QThreadStorage>

namespace generators {
namespace {

using model::Role;

const char *variableOfRole(Role role)
{
    switch (role) {
    case Role::Increment:
        return "increment";
    case Role::Memory:
        return "memory";
    case Role::IncrementSource:
        return "incrementSource";
    case Role::FormatFile:
        return "formatFile";
    case Role::RawData:
        return "rawData";
    case Role::RawDataLoader:
        return "rawDataLoader";
    case Role::Stream:
        return "stream";
    case Role::AllRows:
        return "allRows";
    case Role::Source:
        return "source";
    case Role::Deduplication:
        return "deduplication";
    case Role::Storage:
        return "storage";
    case Role::Error:
        return "error";
    case Role::Loader:
        return "loader";
    case Role::Result:
        return "result";
    case Role::Current:
        return "current";
    case Role::Task:
        break;
    }
    return "task";
}

Variables setVariables(const Plan &plan, const PlannedSet &set)
{
    const Generator &generator = generatorOf(*plan.target);
    Variables variables{{"number", set.number},
                        {"setName", generator.commentText(set.name)},
                        {"setLiteral", generator.literal(set.name)}};
    if (!plan.increment)
        return variables;
    variables.set("incrementRows", incrementRowsOf(*plan.target, plan.dataflowName, set.name));
    variables.set("notedId", generator.variableName(notedIdOf(set), &plan));
    return variables;
}

void addIncrementVariables(Variables &variables, const Plan &plan)
{
    const bool isUser =
        plan.increment && plan.increment->management == model::IncrementManagement::User;
    variables.set("isIncremental", plan.increment.has_value());
    variables.set("isAuto", plan.increment && !isUser);
    variables.set("isUser", isUser);
    if (!plan.increment)
        return;
    variables.set("incrementColumns", columnVariables(*plan.target, plan.increment->columns));
    variables.set("filterColumns", columnVariables(*plan.target, plan.increment->filterColumns));
    if (plan.memory) {
        variables.set("memoryColumns", columnVariables(*plan.target, plan.memory->columns));
        variables.set("allRowsQuery", printed(plan, allRowsQuery(plan)));
    }
    variables.set("filterType", plan.increment->filterColumns.first().platformType.sql);
}

void addQueryVariables(Variables &variables, const Plan &plan)
{
    variables.set("sourceQuery", printed(plan, sourceQuery(plan)));
    variables.set("resultQuery", printed(plan, resultOf(plan)));
    if (plan.deduplication) {
        variables.set("deduplicationQuery",
                      printed(plan, sql::Query(deduplicationOf(plan, pathOf(plan, Role::Source)))));
    }
    if (plan.object(Role::Current))
        variables.set("currentQuery",
                      printed(plan, sql::Query(currentOf(plan, pathOf(plan, Role::Result)))));
    variables.set("addGhost", plan.history && plan.history->hasGhost()
                                  ? printed(plan, addGhostOf(plan))
                                  : Variables(false));
}

// They are the same for every object of an export, and building them again would double the time.
const Variables &rememberedTargetVariables(const model::Target &target)
{
    using Key = std::tuple<const model::Platform *, QString, QString, model::Environment>;
    static QThreadStorage<std::pair<Key, Variables>> remembered;
    auto &[known, variables] = remembered.localData();
    if (Key key{&target.platform(), target.projectId(), target.projectName(), target.environment()};
        key != known) {
        variables = targetVariables(target);
        known = std::move(key);
    }
    return variables;
}

} // namespace

Variables printed(const Plan &plan, const sql::Statement &statement)
{
    return Variables::lines(
        sql::Printer(generatorOf(*plan.target), &plan).statements(statement).constFirst());
}

Variables printed(const Plan &plan, const sql::Query &query)
{
    return Variables::lines(sql::Printer(generatorOf(*plan.target), &plan).print(query));
}

Variables planVariables(const Plan &plan)
{
    const model::Target &target = *plan.target;
    const Generator &generator = generatorOf(target);
    Variables variables = rememberedTargetVariables(target);
    variables.set("stage", ownerVariables(target, *plan.owner));
    variables.set("dataflowLiteral", generator.literal(plan.dataflowName));

    const QList<Role> roles = model::allValues<Role>();
    for (const Role role : roles)
        variables.set(variableOfRole(role), false);
    QList<Variables> objects;
    for (const PlannedObject &object : plan.objects) {
        objects << objectVariables(target, object);
        variables.set(variableOfRole(object.role), objects.constLast());
    }
    variables.set("objects", objects);
    variables.set("lastView", *variables.find(plan.deduplication ? "deduplication" : "source"));

    const QList<Variables> storage = columnVariables(target, plan.storageColumns);
    variables.set("storageColumns", storage);
    if (plan.history) {
        variables.set("sourceColumns", columnVariables(target, plan.history->viewColumns));
        variables.set("resultColumns", columnVariables(target, plan.resultColumns));
        variables.set("joinedColumns", columnVariables(target, plan.history->joinedColumns));
        variables.set("errorColumns", columnVariables(target, plan.history->errorColumns));
    } else {
        variables.set("loadedColumns", storage.mid(1));
        variables.set("sourceColumns", storage.mid(1, plan.sourceColumns.size()));
        variables.set("resultColumns", storage.mid(0, plan.resultColumns.size()));
    }
    QStringList keys;
    const QList<Column> keyColumns = keyColumnsOf(plan.storageColumns);
    for (const Column &column : keyColumns)
        keys << column.quoted;
    variables.set("roundsColumns",
                  std::any_of(plan.storageColumns.begin(), plan.storageColumns.end(),
                              [](const Column &column) { return column.mayRound; }));
    variables.set("keyColumns", keys.join(", "));
    variables.set("isAboveStage", plan.history.has_value());
    variables.set("deliversWindows", plan.deliversWindows());

    QList<Variables> sets;
    for (const PlannedSet &set : plan.sets)
        sets << setVariables(plan, set);
    variables.set("sets", sets);
    variables.set("loadTimestamp", generator.variableName("load_timestamp", &plan));
    variables.set("runId", generator.variableName("run_id", &plan));
    variables.set("rowCount", generator.variableName("row_count", &plan));
    addIncrementVariables(variables, plan);
    addQueryVariables(variables, plan);
    return variables;
}

void selectObject(Variables &variables, const Plan &plan, const PlannedObject &object)
{
    static const QMap<Role, const char *> columnLists{
        {Role::Source, "sourceColumns"},   {Role::Deduplication, "loadedColumns"},
        {Role::Storage, "storageColumns"}, {Role::Result, "resultColumns"},
        {Role::Current, "resultColumns"},  {Role::Increment, "incrementColumns"},
        {Role::Memory, "memoryColumns"},   {Role::Error, "errorColumns"}};
    // The table of bad rows uses the template `storage` too, but has no key and no ghost. The
    // object's own table has been written by now.
    if (object.role == Role::Error) {
        variables.set("keyColumns", QString());
        variables.set("joinedColumns", false);
        variables.set("addGhost", false);
    }
    variables.set("object", objectVariables(*plan.target, object));
    const Variables *columns = variables.find(columnLists.value(object.role, ""));
    variables.set("columns", columns ? *columns : Variables(QList<Variables>()));
}

} // namespace generators
