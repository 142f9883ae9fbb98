#include "generators/dbt/openruns.h"

#include "generators/common/planvariables.h"
#include "generators/common/quotedtext.h"
#include "generators/dbt/jinja.h"
#include "generators/generator.h"
#include "generators/plan/increment.h"
#include "generators/plan/queries.h"
#include "generators/routines/unreadrows.h"
#include "model/defaultterms.h"

namespace generators {
namespace {

constexpr auto OpenRunTable = "stg_openrun";

// No macro gives it, so that the models also work in a project without ours.
QString openRunRelation()
{
    return QString(
               "api.Relation.create(target.get(\"database\"), target.schema, \"%1\", \"table\")")
        .arg(OpenRunTable);
}

} // namespace

bool recordsOpenRuns(const ProjectPlan &plan)
{
    return std::any_of(plan.outlines.begin(), plan.outlines.end(), [&](const PlanOutline &outline) {
        return deliversWindows(*plan.project, *plan.target, *outline.owner);
    });
}

Variables openRunVariables(const ProjectPlan &plan)
{
    if (!recordsOpenRuns(plan))
        return false;
    const Column timestamp =
        generatedColumn(*plan.target, model::term::LoadTimestamp, model::loadTimestampType());
    return {{"name", OpenRunTable},
            {"relation", openRunRelation()},
            {"textType", generatorOf(*plan.target).typeFor({{model::TypeKind::String}}).sql},
            {"timestampType", timestamp.platformType.sql}};
}

Variables unreadRowVariables(const Plan &plan, const StoredValue &storedValue)
{
    if (!plan.deliversWindows())
        return false;
    const QString &timestamp = plan.resultColumns.first().quoted;
    QList<sql::Item> stored{{"0", timestamp}};
    QStringList keys;
    for (const Column &column : plan.sourceColumns) {
        // The table does not say which set a row came from.
        const bool isStored = indexOfTerm(plan.resultColumns, column.term) >= 0;
        stored << sql::Item{isStored ? storedValue(column)
                                     : generatorOf(*plan.target).nullOf(column),
                            column.quoted};
        if (isStored)
            keys << doubleQuoted(column.name.toLower());
    }
    const sql::Select unread{stored,
                             {{hole("this")}},
                             {"NOT " + quotedTerm(*plan.target, "BG_IsCarrier"),
                              timestamp + " IN (SELECT LoadTimestamp FROM " + hole("open_runs")
                                  + " WHERE InvocationId <> '" + hole("invocation_id") + "')"}};
    const sql::Select fresh{QList<sql::Item>{{"1", timestamp}} + itemsOf(plan.sourceColumns),
                            {{"loaded"}}};
    Variables variables{
        {"both", printed(plan, sql::Query{{}, {unread, fresh}})},
        {"unread",
         printed(plan, sql::Query(sql::Select{{{"1", "found"}}, unread.from, unread.where}))},
        {"joined", printed(plan, sql::Query(joinedRowsOf(plan, "both_windows")))}};
    variables.changeTexts('{', jinjaText);
    fillHoles(variables);
    variables.set("relation", openRunRelation());
    variables.set("columnKeys", keys.join(", "));
    return variables;
}

} // namespace generators
