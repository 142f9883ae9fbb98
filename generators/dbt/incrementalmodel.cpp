#include "generators/dbt/incrementalmodel.h"

#include "generators/common/planvariables.h"
#include "generators/common/quotedtext.h"
#include "generators/dbt/jinja.h"
#include "generators/dbt/windows.h"
#include "generators/generator.h"
#include "generators/plan/duerows.h"
#include "generators/plan/increment.h"
#include "generators/plan/queries.h"
#include "generators/sql/printer.h"
#include "model/defaultterms.h"

namespace generators {

namespace {

// What the model's earlier queries have found, as a constant.
sql::Expr foundValue(const Plan &plan, const QString &alias)
{
    const Generator &generator = generatorOf(*plan.target);
    if (alias == "load_timestamp")
        return "CAST('" + hole("loaded_at") + "' AS " + plan.resultColumns.first().platformType.sql
               + ')';
    // There is no increment table.
    if (alias.startsWith("increment_id"))
        return "0";
    const QString text = hole("found.get(" + doubleQuoted(alias) + ", \"NULL\")");
    const Column *column = filterColumnOfVariable(plan, alias);
    return column ? generator.fromExactText(text, *column) : "CAST(" + text + " AS BIGINT)";
}

Variables readVariables(const Plan &plan, sql::Select read, qsizetype number)
{
    const Generator &generator = generatorOf(*plan.target);
    for (sql::Item &item : read.items) {
        if (const Column *column = filterColumnOfVariable(plan, item.alias))
            item.value = generator.exactText(sql::Printer(generator).text(item.value), *column);
    }
    return {{"number", QString::number(number)}, {"query", printed(plan, sql::Query(read))}};
}

} // namespace

Variables incrementalModelVariables(const Plan &plan)
{
    const Column &filter = plan.increment->filterColumns.constFirst();
    const QString source = hole(refCall(plan.object(model::Role::Source)->name));
    const auto values = [&](const QString &alias) { return foundValue(plan, alias); };
    WindowInputs inputs{source, "new_memory"};
    QList<Variables> thresholds;
    QList<Variables> reads;
    sql::Query generations;
    for (const PlannedSet &set : plan.sets) {
        const DueRows due(plan, set, source, hole("memory"), values);
        const Column threshold = thresholdColumnOf(plan, set);
        const QString number = QString::number(set.number);
        for (const sql::Select &read : {due.threshold({{}, {{hole("current_row_" + number)}}}),
                                        due.knownGeneration(), due.newestRows(), due.floor()})
            reads << readVariables(plan, read, reads.size());
        const sql::Printer printer(generatorOf(*plan.target));
        thresholds << Variables{{"number", number},
                                {"column", threshold.quoted},
                                {"columnKey", doubleQuoted(threshold.name.toLower())},
                                {"last", printer.text(values(due.alias("last_filter")))},
                                {"highest", printer.text(values(highestOf(set)))}};
        generations.selects << due.newGeneration().selects;
        inputs.known << due.known();
    }
    QList<Column> own = plan.memory->columns;
    own.removeAt(indexOfTerm(own, filter.term));
    QList<Variables> ownColumns = columnVariables(*plan.target, own);
    for (qsizetype index = 0; index < own.size(); ++index)
        ownColumns[index].set("isDue", own.at(index).term == memory::Due);
    return {{"thresholds", thresholds},
            {"reads", reads},
            {"readCount", QString::number(reads.size())},
            {"ownColumns", ownColumns},
            {"generation", quotedTerm(*plan.target, memory::Generation)},
            {"newMemory", printed(plan, generations)},
            {"window", printed(plan, windowOver(plan, inputs))}};
}

} // namespace generators
