#include "generators/routines/load.h"

#include "generators/common/sharedtables.h"
#include "generators/generator.h"
#include "generators/plan/badrows.h"
#include "generators/plan/hashkey.h"
#include "generators/plan/historyload.h"
#include "generators/plan/queries.h"
#include "generators/routines/thresholds.h"
#include "generators/routines/unreadrows.h"
#include "model/defaultterms.h"

namespace generators {

namespace {

using model::Role;

QString idLiteralOf(const Plan &plan, const model::Id &id)
{
    return generatorOf(*plan.target).literal(id);
}

Steps replaceRows(const Plan &plan)
{
    Steps steps;
    if (plan.deliversWindows()) {
        const sql::Select isLoaded{
            {{"CASE WHEN " + sql::variable(WindowState) + " = 'loaded' THEN 1 END", "is_loaded"}}};
        steps << step::call(RoutineKind::BeginLoad,
                            {idLiteralOf(plan, plan.owner->id), sql::variable("run_id")})
              << step::read(isLoaded) << step::when("is_loaded", {step::own(hook::Leave)});
    }
    steps << noteIncrements(plan);
    if (plan.object(Role::RawData))
        steps << step::own(hook::LoadRawData);
    steps << markDueRows(plan);
    steps << (plan.deliversWindows() ? keepUnreadRows(plan) : Steps{step::own(hook::Empty)})
          << step::run(fillOf(plan, pathOf(plan, plan.lastViewRole()))).named(loadstep::Fill)
          << step::own(hook::CountRows, {"row_count"})
          << generatorOf(*plan.target).sourceCheck(plan);
    if (plan.deliversWindows())
        steps << joinUnreadRows(plan);
    return steps;
}

Steps stepsOf(const QList<Write> &writes)
{
    Steps steps;
    for (const Write &write : writes) {
        for (const sql::Statement &statement : write)
            steps << step::run(statement);
    }
    return steps;
}

Steps addRows(const Plan &plan)
{
    const QString marks = sharedTablePath(*plan.target, SharedTable::DeployedInputs);
    Steps steps;
    Steps afterwards;
    for (const PlannedInput &input : plan.history->inputs) {
        if (input.kind != InputKind::Window)
            continue;
        // A window that comes while this load runs stays unread.
        const QString window = "window_" + QString::number(afterwards.size() + 1) + "_timestamp";
        const QList<sql::Expr> ofInput{"StageId = " + idLiteralOf(plan, plan.owner->id),
                                       "InputId = " + idLiteralOf(plan, input.id)};
        steps << step::read(sql::Select{{{"MAX(UnreadSince)", window}}, {{marks}}, ofInput});
        const sql::Update markRead{marks,
                                   {{"NULL", "UnreadSince"}},
                                   ofInput + QList{"UnreadSince = " + sql::variable(window)}};
        afterwards << step::when(window, {step::run(markRead)})
                          .because("The Stage may now replace its window.");
    }
    steps << noteIncrements(plan) << markDueRows(plan);
    const HistoryInputs inputs{pathOf(plan, Role::Source), pathOf(plan, Role::Storage),
                               plan.object(Role::Error) ? pathOf(plan, Role::Error) : QString(),
                               sql::variable("load_timestamp")};
    const Delivery delivery(plan, inputs);
    steps << generatorOf(*plan.target).sourceCheck(plan);
    if (const std::optional<sql::Query> problem = problemOf(delivery))
        steps << step::read(*problem) << step::fail("problem");
    const HistoryWrites writes = writesOf(delivery);
    const sql::Select written{
        {{"COUNT(*)", "row_count"}},
        {{inputs.stored}},
        {delivery.column(model::term::LoadTimestamp) + " = " + inputs.loadTimestamp}};
    return steps << stepsOf(writes.before + QList<Write>{writes.main})
                 << (writes.onlyAdds ? step::own(hook::CountRows, {"row_count"})
                                     : step::read(written))
                 << stepsOf(writes.after) << afterwards;
}

} // namespace

Steps loadStepsOf(const Plan &plan)
{
    if (!plan.object(Role::Loader))
        return {};
    Steps steps{step::own(hook::Lock)};
    steps << (plan.history ? addRows(plan) : replaceRows(plan)) << endOfLoad(plan);
    steps << advanceIncrements(plan);
    generatorOf(*plan.target).adjustLoad(plan, steps);
    return steps;
}

Step endOfLoad(const Plan &plan)
{
    return step::call(RoutineKind::EndLoad,
                      {idLiteralOf(plan, plan.owner->id), sql::variable("run_id"),
                       sql::variable("load_timestamp"), sql::variable("row_count")});
}

sql::Insert fillOf(const Plan &plan, const sql::Expr &input)
{
    sql::Select rows{itemsOf(plan.storageColumns), {{input}}};
    rows.items.first().value = sql::variable("load_timestamp");
    return sql::insertOf(pathOf(plan, Role::Storage), rows);
}

sql::Insert addGhostOf(const Plan &plan)
{
    const QString table = pathOf(plan, Role::Storage);
    sql::Select ghost = ghostOf(plan);
    const sql::Select present{
        {{"1"}}, {{table}}, {plan.history->hashKey.quoted + " = " + ghostKeyOf(plan)}};
    ghost.where << "NOT EXISTS " + sql::subquery(present);
    return sql::insertOf(table, ghost);
}

sql::Update giveUpFailedRunOf(const Plan &plan)
{
    return {sharedTablePath(*plan.target, SharedTable::LoadLog),
            {{"NULL", "IsUnread"}},
            {"StageId = " + idLiteralOf(plan, plan.owner->id), "IsUnread = 1"}};
}

sql::Update giveUpWindowOf(const Plan &plan)
{
    return {sharedTablePath(*plan.target, SharedTable::DeployedInputs),
            {{"NULL", "UnreadSince"}},
            {"InputId = " + idLiteralOf(plan, plan.owner->id)}};
}

} // namespace generators
