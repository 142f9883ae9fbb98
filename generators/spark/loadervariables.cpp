#include "generators/spark/loadervariables.h"

#include "generators/common/planvariables.h"
#include "generators/common/stepvariables.h"
#include "generators/generator.h"
#include "generators/plan/queries.h"
#include "generators/routines/unreadrows.h"
#include "generators/spark/outgrown.h"
#include "generators/spark/python.h"
#include "generators/spark/sources/fileread.h"
#include "generators/spark/sources/jdbcread.h"
#include "generators/spark/window.h"
#include "model/names.h"

namespace generators {
namespace {

constexpr int ViewHashLength = 8;

void addSourceReads(Variables &variables, const Plan &plan, const PlannedSet &set)
{
    QList<Variables> files;
    QList<Variables> databases;
    for (const PlannedSource &source : set.sources) {
        if (source.access == model::Access::Files)
            files << fileReadVariables(plan, set, source);
        else if (source.access == model::Access::Jdbc)
            databases << jdbcReadVariables(plan, set, source);
    }
    variables.set("fileReads", files);
    variables.set("jdbcReads", databases);
}

void addJoinedRows(const Plan &plan, Variables &variables)
{
    const QString lastView = variables.at("lastView").at("qualified").text();
    variables.set("filledFrom", plan.deliversWindows() ? pythonValue("delivered") : lastView);
    if (!plan.deliversWindows())
        return;
    const auto rowsOf = [&](const QString &relation, const sql::Expr &timestamp) {
        return sql::Select{QList<sql::Item>{{timestamp, plan.storageColumns.first().quoted}}
                               + itemsOf(plan.sourceColumns),
                           {{relation}}};
    };
    const sql::Query both{{},
                          {rowsOf(pathOf(plan, model::Role::Storage), "0"), rowsOf(lastView, "1")}};
    variables.set("joinedQuery", printed(plan, joinedRowsQuery(plan, sql::subquery(both))));
    variables.set("joinedView", "joined_" + model::stableHash(plan.owner->name, ViewHashLength));
}

} // namespace

bool readsOutsideTables(const Plan &plan)
{
    return plan.shape.access != model::Access::Table;
}

bool runsOwnSelect(const Plan &plan)
{
    return !plan.history && (plan.increment || readsOutsideTables(plan));
}

QString temporaryView(const Plan &plan, const PlannedSet &set, const PlannedSource &source,
                      const QString &suffix)
{
    // Loaders that run side by side may share a session, so the name is the Stage's alone.
    return generatorOf(*plan.target)
        .quoted(QString("set%1_%2%3_%4")
                    .arg(QString::number(set.number), source.alias, suffix,
                         model::stableHash(plan.owner->name, ViewHashLength)));
}

Variables loaderVariables(const Plan &plan, Variables variables, const Templates &templates)
{
    const bool runsSelect = runsOwnSelect(plan);
    variables.set("isTemporary", runsSelect);
    variables.set("refusals", sparkRefusalsOf(plan));
    variables.set("stageId", pythonString(plan.owner->id));
    for (const char *name : {"source", "deduplication", "lastView"}) {
        Variables &view = variables.at(name);
        if (runsSelect && view.isTrue())
            view.set("qualified", *view.find("quoted"));
    }
    if (runsSelect && plan.increment)
        variables.set("sourceQuery", printed(plan, windowQuery(plan)));
    if (runsSelect && plan.deduplication) {
        const QString source = variables.at("source").at("quoted").text();
        variables.set("deduplicationQuery",
                      printed(plan, sql::Query(deduplicationOf(plan, source))));
    }
    addJoinedRows(plan, variables);
    QList<Variables> &sets = variables.at("sets").items();
    for (qsizetype index = 0; index < sets.size(); ++index)
        addSourceReads(sets[index], plan, plan.sets.at(index));
    variables.set("load", loadVariables(plan, templates, variables.at("sets").items()));
    return variables;
}

} // namespace generators
