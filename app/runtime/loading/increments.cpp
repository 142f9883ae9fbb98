#include "app/runtime/loading/increments.h"

#include "app/runtime/connections/transaction.h"
#include "app/runtime/loading/replay.h"
#include "app/runtime/sandbox/values/exactnumber.h"
#include "app/runtime/sandbox/values/moment.h"
#include "generators/plan/increment.h"
#include "generators/plan/queries.h"
#include "generators/sql/printer.h"
#include "model/defaultterms.h"
#include "model/objecttype.h"
#include "model/values.h"

namespace runtime {
namespace {

using generators::Column;
using generators::Plan;
using ChangeKind = IncrementChange::Kind;

model::Result<QStringList> setsNamed(const Plan &plan, const QString &setName)
{
    if (!plan.increment) {
        const QString problem =
            plan.shape.type->mayMapFilter
                ? Tr::tr(
                    "'%1' is not loaded incrementally. Map BG_IncrementalFilter to make it so.")
                : Tr::tr("'%1' has no increments. Those of its input decide what it reads.");
        return model::Error{problem.arg(model::shortestName(*plan.owner))};
    }
    if (!plan.object(model::Role::Increment)) {
        return model::Error{
            Tr::tr("%1 has no increment table.").arg(plan.target->descriptor().title)};
    }
    QStringList names;
    for (const generators::PlannedSet &set : plan.sets)
        names << set.name;
    if (setName.isEmpty())
        return names;
    if (const generators::PlannedSet *set = model::findNamed(plan.sets, setName))
        return QStringList{set->name};
    return model::Error{Tr::tr("'%1' has no set '%2'. It has: %3.")
                            .arg(model::shortestName(*plan.owner), setName, names.join(", "))};
}

// Not for text, whose order depends on the platform's collation.
bool isReversed(const IncrementChange &range, const model::DataType &type)
{
    const model::Result<QString> lower = model::canonicalValue(range.lower, type);
    const model::Result<QString> upper = model::canonicalValue(range.upper, type);
    if (range.lower.isNull() || range.upper.isNull() || !lower || !upper)
        return false;
    if (type.isTemporal()) {
        const auto from = Moment::parse(lower->toStdString());
        const auto to = Moment::parse(upper->toStdString());
        return from && to && std::is_gt(from->compare(*to));
    }
    const auto from = ExactNumber::parse(lower->toStdString());
    const auto to = ExactNumber::parse(upper->toStdString());
    return type.isNumber() && from && to && std::is_gt(*from <=> *to);
}

// Writes the statements for one set of a Stage that has an increment table.
class IncrementWriter
{
public:
    IncrementWriter(const Plan &plan, generators::IncrementPlan increment, const QString &set)
        : m_plan(&plan)
        , m_generator(&generators::generatorOf(*plan.target))
        , m_increment(std::move(increment))
        , m_table(generators::pathOf(plan, model::Role::Increment))
        , m_set(set)
        , m_ofSet(generators::incrementRowsOf(*plan.target, plan.dataflowName, set))
        , m_id(column(model::term::IncrementId))
    {
    }

    model::Result<QString> statement(const IncrementChange &change) const
    {
        const bool isUser = m_increment.management == model::IncrementManagement::User;
        if (change.kind == ChangeKind::RepeatLast)
            return isUser ? repeatRange() : repeatWindow();
        if (isUser && change.kind != ChangeKind::AddRange) {
            return model::Error{Tr::tr("With Increment Management Type User there is no threshold. "
                                       "Add a range instead; one without bounds reads every row.")};
        }
        if (!isUser && change.kind == ChangeKind::AddRange)
            return model::Error{Tr::tr("Ranges need the Increment Management Type User.")};
        if (change.kind == ChangeKind::Reset)
            return insertion({}, {});
        return isUser ? addRange(change) : setThreshold(change.value);
    }

    QString query(const QString &setName) const
    {
        QStringList columns;
        for (const Column &listed : m_increment.columns)
            columns << listed.quoted;
        return "SELECT " + columns.join(", ") + "\nFROM " + m_table
               + (setName.isEmpty() ? QString() : "\nWHERE " + m_ofSet) + "\nORDER BY " + m_id;
    }

private:
    QString column(const char *term) const
    {
        return m_generator->quoted(m_plan->target->columnName(term));
    }

    QString highestId(const QString &condition = {}) const
    {
        return "(SELECT MAX(" + m_id + ") FROM " + m_table + " WHERE " + m_ofSet
               + (condition.isEmpty() ? condition : " AND " + condition) + ')';
    }

    QString rowWithId(const QString &id, const QString &alias) const
    {
        return "(\n    SELECT * FROM " + m_table + "\n    WHERE " + m_id + " = " + id + "\n) "
               + alias;
    }

    QString insertion(QStringList columns, QStringList values, const QString &from = {}) const
    {
        const QString now = m_generator->currentUtc();
        columns = QStringList{column(model::term::LoadTimestamp), column(model::term::DataflowName),
                              column(model::term::DataflowSetName)}
                  + columns;
        values = QStringList{now, m_generator->literal(m_plan->dataflowName),
                             m_generator->literal(m_set)}
                 + values;
        const QString id =
            generators::sql::Printer(*m_generator).text(m_generator->nextIncrementId(m_table, now));
        if (!id.isEmpty()) {
            columns.prepend(m_id);
            values.prepend(id);
        }
        const QString start = "INSERT INTO " + m_table + " (" + columns.join(", ") + ")\n";
        // Oracle has no SELECT without FROM, and Snowflake takes few functions in VALUES.
        return start + "SELECT " + values.join(", ") + "\nFROM "
               + (from.isEmpty() ? "(SELECT COUNT(*) AS row_total FROM " + m_table + ") one_row"
                                 : from);
    }

    model::Result<QString> literalOf(const QString &text, const Column &filter) const
    {
        const model::Result<QString> canonical = model::canonicalValue(text, filter.type);
        return canonical ? m_generator->valueLiteral(*canonical, filter) : canonical;
    }

    model::Result<QString> setThreshold(const QString &value) const
    {
        const QList<Column> &filters = m_increment.filterColumns;
        const QStringList parts = filters.size() > 1 ? value.split('/') : QStringList{value};
        QStringList columns;
        for (const Column &filter : filters)
            columns << filter.quoted;
        if (parts.size() != filters.size()) {
            return model::Error{
                Tr::tr("Give a value for each partition folder, as in %1.").arg(columns.join('/'))};
        }
        QStringList values;
        for (qsizetype index = 0; index < filters.size(); ++index) {
            const model::Result<QString> literal = literalOf(parts.at(index), filters.at(index));
            if (!literal)
                return literal;
            values << *literal;
        }
        return insertion(columns, values);
    }

    model::Result<QString> addRange(const IncrementChange &change) const
    {
        const Column &filter = m_increment.filterColumns.constFirst();
        if (isReversed(change, filter.type))
            return model::Error{
                Tr::tr("The lower bound lies above the upper one, so the range holds no row.")};
        QStringList columns{column(model::term::IncrementLoadStatus)};
        QStringList values{"'Pending'"};
        for (const auto &[term, bound] : {std::pair(model::term::LowerThreshold, change.lower),
                                          std::pair(model::term::UpperThreshold, change.upper)}) {
            if (bound.isNull())
                continue;
            const model::Result<QString> literal = literalOf(bound, filter);
            if (!literal)
                return literal;
            columns << column(term);
            values << *literal;
        }
        return insertion(columns, values);
    }

    // Only a row that rose above the one before it can come from a load. After any other, the
    // next load reads that window anyway.
    QString repeatWindow() const
    {
        QStringList columns;
        QStringList values;
        QStringList rises;
        QString tied;
        for (const Column &filter : m_increment.filterColumns) {
            columns << filter.quoted;
            values << "earlier." + filter.quoted;
            rises << tied + values.constLast() + " < latest." + filter.quoted;
            tied += values.constLast() + " = latest." + filter.quoted + " AND ";
        }
        return insertion(columns, values,
                         rowWithId(highestId(), "latest") + "\nLEFT JOIN "
                             + rowWithId(highestId(m_id + " < " + highestId()), "earlier")
                             + " ON 1 = 1\nWHERE latest." + columns.constFirst()
                             + " IS NOT NULL AND (" + values.constFirst() + " IS NULL OR "
                             + rises.join(" OR ") + ')');
    }

    QString repeatRange() const
    {
        const QString status = column(model::term::IncrementLoadStatus);
        const QStringList bounds{column(model::term::LowerThreshold),
                                 column(model::term::UpperThreshold)};
        QStringList values;
        QString isSame = m_ofSet + " AND " + status + " = 'Pending'";
        for (const QString &bound : bounds) {
            values << "latest." + bound;
            isSame +=
                QString(
                    "\n        AND (due.%1 = latest.%1 OR due.%1 IS NULL AND latest.%1 IS NULL)")
                    .arg(bound);
        }
        return insertion(bounds + QStringList{status}, values + QStringList{"'Pending'"},
                         rowWithId(highestId(status + " = 'Loaded'"), "latest")
                             + "\nWHERE NOT EXISTS (\n    SELECT 1 FROM " + m_table
                             + " due\n    WHERE " + isSame + "\n)");
    }

    const Plan *m_plan;
    const generators::Generator *m_generator;
    generators::IncrementPlan m_increment;
    QString m_table;
    QString m_set;
    QString m_ofSet;
    QString m_id;
};

IncrementWriter writerFor(const Plan &plan, const QString &set)
{
    return {plan, plan.increment.value_or(generators::IncrementPlan()), set};
}

bool replaysWindow(const Plan &plan, const IncrementChange &change)
{
    return change.kind == ChangeKind::RepeatLast && plan.deliversWindows()
           && (change.setName.isEmpty() || plan.sets.size() == 1);
}

} // namespace

model::Result<QStringList> incrementStatements(const Plan &plan, const IncrementChange &change)
{
    const model::Result<QStringList> sets = setsNamed(plan, change.setName);
    if (!sets)
        return sets;
    const bool hasValue =
        change.kind == ChangeKind::SetThreshold || change.kind == ChangeKind::AddRange;
    if (hasValue && sets->size() > 1)
        return model::Error{Tr::tr("Say which set is meant: %1.").arg(sets->join(", "))};
    QStringList statements;
    for (const QString &set : *sets) {
        const model::Result<QString> statement = writerFor(plan, set).statement(change);
        if (!statement)
            return statement.error();
        statements << *statement;
    }
    if (replaysWindow(plan, change))
        statements << giveUpReplayedWindow(plan);
    return statements;
}

model::Result<QString> incrementQuery(const Plan &plan, const QString &setName)
{
    const model::Result<QStringList> sets = setsNamed(plan, setName);
    if (!sets)
        return sets.error();
    return writerFor(plan, sets->value(0)).query(setName);
}

model::Result<Table> listIncrements(StageLayer &layer, const model::Ref<model::ModelObject> &stage,
                                    const QString &setName)
{
    const Plan plan = layer.planOf(stage);
    const model::Result<QString> query = incrementQuery(plan, setName);
    if (!query)
        return query.error();
    const model::Status prepared = layer.prepare(plan);
    return prepared ? layer.connection().query(*query) : prepared.error();
}

model::Status changeIncrements(StageLayer &layer, const model::Ref<model::ModelObject> &stage,
                               const IncrementChange &change, const std::stop_token &stop)
{
    const Plan plan = layer.planOf(stage);
    const model::Result<QStringList> statements = incrementStatements(plan, change);
    if (!statements)
        return statements.error();
    const model::Result<Table> before = listIncrements(layer, stage, change.setName);
    if (!before)
        return before.error();
    Connection &connection = layer.connection();
    const model::Status added =
        inTransaction(connection, [&] { return executeAll(connection, *statements, stop); });
    const model::Result<Table> after =
        added ? listIncrements(layer, stage, change.setName) : added.error();
    if (!after)
        return after.error();
    if (after->rows.size() == before->rows.size())
        layer.addNotices({Tr::tr(
            "No row was added: there is no window to repeat, or the next load reads it anyway.")});
    if (!replaysWindow(plan, change))
        return {};
    const model::Result<Table> unread = connection.query(unreadWindowQuery(plan), stop);
    if (!unread)
        return unread.error();
    if (!unread->rows.isEmpty()) {
        layer.addNotices(
            {Tr::tr("The unread window stays, because not all of its rows would be "
                    "read again. Reset, or add a range that holds them, and replay.")});
    }
    return {};
}

} // namespace runtime
