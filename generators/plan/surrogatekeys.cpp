#include "generators/plan/surrogatekeys.h"

#include "generators/generator.h"
#include "generators/plan/hashkey.h"
#include "generators/plan/queries.h"
#include "model/defaultterms.h"

namespace generators {
namespace {

namespace term = model::term;

bool takesCurrent(const Delivery &delivery)
{
    return model::looksUpCurrent(*delivery.plan().owner)
           || !delivery.stores(term::EffectiveTimestamp);
}

sql::Expr isMember(const Delivery &delivery, const PlannedParent &lookup, const QString &alias)
{
    return delivery.column(term::KeyHash, alias) + " = n." + lookup.hash.quoted;
}

// A member's versions do not overlap, so each row `n` finds one at most. Without a moment, it is
// the open one.
sql::From versionOf(const Delivery &delivery, const PlannedParent &lookup, const QString &alias)
{
    const QString end = endOfTime(delivery.plan());
    const QString validFrom = delivery.column(term::ValidFrom, alias);
    const QString validTo = delivery.column(term::ValidTo, alias);
    sql::From join{lookup.relation, alias, sql::Join::Left, {isMember(delivery, lookup, alias)}};
    if (takesCurrent(delivery)) {
        join.on << validTo + " = " + end;
        return join;
    }
    const QString moment = delivery.column(term::EffectiveTimestamp, "n");
    join.on << QString("(%1 IS NULL OR %1 >= %2)").arg(moment, validFrom)
            << QString("(%1 < %2 OR %2 = %3)").arg(moment, validTo, end);
    return join;
}

sql::Expr &valueIn(sql::Select &select, const Plan &plan, const QString &name)
{
    return select.items[indexOfTerm(plan.storageColumns, name)].value;
}

} // namespace

sql::Query withSurrogateKeys(const Delivery &delivery, sql::Query rows)
{
    const Plan &plan = delivery.plan();
    const HistoryPlan &history = delivery.history();
    if (!history.surrogateKey && history.lookups.isEmpty())
        return rows;
    sql::Select keyed{itemsOf(plan.storageColumns, "n"), {{"new_rows", "n"}}};
    if (history.surrogateKey) {
        const QString &key = history.surrogateKey->quoted;
        const sql::Select highest{
            {{"COALESCE(MAX(" + key + "), 0)", key}}, {{delivery.inputs().stored}}, {key + " > 0"}};
        keyed.from << sql::From{sql::subquery(highest), "highest", sql::Join::Cross};
        valueIn(keyed, plan, history.surrogateKey->term) =
            "COALESCE(n." + key + ", highest." + key + " +" + sql::lineEnd() + "    "
            + sql::over("ROW_NUMBER()", {},
                        {"COALESCE(n." + key + ", 0)", delivery.key("n"),
                         delivery.column(term::ValidFrom, "n")})
            + ")";
    }
    for (qsizetype index = 0; index < history.lookups.size(); ++index) {
        const PlannedParent &lookup = history.lookups.at(index);
        const QString alias = 'e' + QString::number(index + 1);
        keyed.from << versionOf(delivery, lookup, alias);
        valueIn(keyed, plan, lookup.column.term) =
            "COALESCE(" + alias + '.' + lookup.taken + ", -1)";
    }
    return {rows.with << sql::NamedSelects{"new_rows", rows.selects}, {keyed}};
}

sql::Query mendedRowsOf(const Delivery &delivery)
{
    const Plan &plan = delivery.plan();
    const QString revision = delivery.column(term::Revision);
    QList<sql::NamedSelects> named;
    sql::Select mended{itemsOf(plan.storageColumns, "n"),
                       {{delivery.inputs().stored, "n"}},
                       {delivery.key("n") + " <> " + ghostKeyOf(plan)}};
    if (plan.shape.type->hasVersions()) {
        const QString number = delivery.column(term::RowNumber);
        const sql::Expr age =
            sql::over("ROW_NUMBER()", {delivery.key(), delivery.column(term::ValidFrom)},
                      {revision + " DESC"});
        named << sql::NamedSelects{"stored_rows",
                                   {{itemsOf(plan.storageColumns) << sql::Item{age, number},
                                     {{delivery.inputs().stored}}}}};
        mended.from.first().relation = "stored_rows";
        mended.where << "n." + number + " = 1";
    }
    QList<sql::Expr> changes;
    for (const PlannedParent &lookup : delivery.history().lookups) {
        const QString number = QString::number(changes.size() + 1);
        const QString stored = "n." + lookup.column.quoted;
        const QString kept = 'k' + number + '.' + lookup.taken;
        const QString found = "COALESCE(" + kept + ", e" + number + '.' + lookup.taken + ", -1)";
        // A row without a moment keeps the version that it has, as long as that exists.
        sql::From keeps{lookup.relation,
                        'k' + number,
                        sql::Join::Left,
                        {isMember(delivery, lookup, 'k' + number), kept + " = " + stored}};
        if (!takesCurrent(delivery))
            keeps.on << delivery.column(term::EffectiveTimestamp, "n") + " IS NULL";
        mended.from << versionOf(delivery, lookup, 'e' + number) << keeps;
        valueIn(mended, plan, lookup.column.term) = found;
        changes << "COALESCE(" + stored + ", 0) <> " + found;
    }
    mended.where << sql::anyOf(changes);
    valueIn(mended, plan, term::LoadTimestamp) = delivery.inputs().loadTimestamp;
    valueIn(mended, plan, term::Revision) = "n." + revision + " + 1";
    return {named, {mended}};
}

} // namespace generators
