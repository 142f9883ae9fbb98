#include "generators/spelling.h"

#include "generators/plan/copiedvalues.h"
#include "model/defaultterms.h"
#include "model/values.h"

#include <QStringBuilder>

namespace generators {
namespace {

QString enclosed(const QString &text, QChar mark)
{
    if (text.contains(mark))
        return mark % QString(text).replace(mark, QString(2, mark)) % mark;
    return mark % text % mark;
}

} // namespace

Spelling::~Spelling() = default;

const SqlStyle &Spelling::style() const
{
    static const SqlStyle standard;
    return standard;
}

QString Spelling::quoted(const QString &name) const
{
    return enclosed(name, '"');
}

QString Spelling::literal(const QString &text) const
{
    return enclosed(text, '\'');
}

QString Spelling::commentText(const QString &text) const
{
    // A list of what is allowed, because every client has marks of its own: $( & {{ <% $$ */
    QString safe = text.simplified();
    for (QChar &character : safe) {
        if (!character.isLetterOrNumber() && !QStringView(u" _-.,:()/+=?!").contains(character))
            character = '_';
    }
    return safe;
}

QString Spelling::stageObject(const model::Target &target, const QString &name) const
{
    return pathOf(target.stageLocation(name));
}

QString Spelling::pathOf(const model::Location &location) const
{
    return qualified({{}, location.schema, location.name});
}

QString Spelling::pathLiteral(const model::Location &location) const
{
    return literal(pathOf(location));
}

QString Spelling::qualified(const model::Location &location) const
{
    QString text;
    for (const QString *part : {&location.database, &location.schema}) {
        if (!part->isEmpty())
            text += quoted(*part) % u'.';
    }
    return text % quoted(location.name);
}

QString Spelling::relationOf(const Plan & /*plan*/, const PlannedSource &source) const
{
    return qualified(source.location);
}

QString Spelling::sourceValue(const Plan &plan, const PlannedSource &source,
                              const model::SourceTerm &term, const Column &column) const
{
    const QString name = plan.target->landedName(*source.system, term.name);
    return converted(source.alias % u'.' % quoted(name), &term, column);
}

QString Spelling::converted(const QString &sql, const model::SourceTerm *from,
                            const Column &column) const
{
    const bool isKnown =
        column.platformType.isNative || column.type.kind != model::TypeKind::Unknown;
    if (from && from->type == column.type && isKnown)
        return sql;
    // That has the wider of both types, where a cast would round a source that has grown.
    if (staysUnrounded(from, column))
        return "COALESCE(" + sql + ", " + nullOf(column) + ')';
    return "CAST(" + sql + " AS " + column.platformType.sql + ')';
}

QString Spelling::nullOf(const Column &column) const
{
    return "CAST(NULL AS " + column.platformType.sql + ')';
}

QString Spelling::valueLiteral(const QString &text, const Column &column) const
{
    const auto canonical = model::canonicalValue(text, column.type);
    if (canonical && column.type.isNumber())
        return *canonical;
    if (column.type.kind == model::TypeKind::String)
        return literal(text);
    return "CAST(" + literal(canonical ? *canonical : text) + " AS " + column.platformType.sql
           + ')';
}

QString Spelling::comparable(const Column &column) const
{
    const QString &type = column.platformType.comparedAs;
    return type.isEmpty() ? column.quoted : "CAST(" + column.quoted + " AS " + type + ')';
}

QString Spelling::orderedNullsLast(const QString &sql, bool descending) const
{
    return sql + (descending ? " DESC NULLS LAST" : " ASC NULLS LAST");
}

QString Spelling::extreme(const char *function, const QString &sql, const Column & /*column*/,
                          const QString &window) const
{
    return function + ('(' + sql + ')') + window;
}

QString Spelling::maximum(const QString &sql, const Column &column, const QString &window) const
{
    return extreme("MAX", sql, column, window);
}

QString Spelling::dayAfter(const QString &utc) const
{
    return utc + " + INTERVAL '1' DAY";
}

QString Spelling::exactText(const QString &sql, const Column & /*column*/) const
{
    return "CAST(" + sql + " AS STRING)";
}

QString Spelling::fromExactText(const QString &text, const Column &column) const
{
    return "CAST(" + text + " AS " + column.platformType.sql + ')';
}

QString Spelling::momentAs(const QString &utc, const Column &filter) const
{
    const model::SourceTerm moment{{}, model::loadTimestampType()};
    Column exactly = filter;
    exactly.isCopied = false;
    return converted(filter.type.kind == model::TypeKind::TimestampTz ? zoned(utc) : utc, &moment,
                     exactly);
}

QString Spelling::lookedBack(const QString &threshold, const Column &filter,
                             const QString &amount) const
{
    if (!filter.type.isTemporal())
        return threshold + " - " + amount;
    return threshold + " - INTERVAL '" + amount
           + (filter.type.kind == model::TypeKind::Date ? "' DAY" : "' SECOND");
}

QString Spelling::highestFilter(const QString &sql, const Column &filter) const
{
    return maximum(sql, filter);
}

sql::Expr Spelling::nextIncrementId(const sql::Expr & /*table*/,
                                    const sql::Expr & /*loadTimestamp*/) const
{
    return {};
}

QString Spelling::differs(const QString &left, const QString &right, const Column &column) const
{
    const auto compared = [&](const QString &value) {
        Column side = column;
        side.quoted = value;
        return comparable(side);
    };
    return compared(left) + " IS DISTINCT FROM " + compared(right);
}

QString Spelling::trimmedKey(const QString &sql, const Column & /*column*/) const
{
    return "NULLIF(RTRIM(" + sql + "), '')";
}

QString Spelling::upperAscii(const QString &sql) const
{
    return "TRANSLATE(" + sql + ", 'abcdefghijklmnopqrstuvwxyz', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ')";
}

QString Spelling::upperCase(const QString &sql) const
{
    return "UPPER(" + sql + ')';
}

QString Spelling::keyText(const QString &sql, const Column &column) const
{
    if (column.type.kind == model::TypeKind::Boolean)
        return "CASE WHEN " + sql + " THEN '1' ELSE '0' END";
    return column.type.isInteger() ? "CAST(" + sql + " AS " + style().digitsType + ')' : sql;
}

QString Spelling::hashOf(const QString &text, model::HashAlgorithm algorithm) const
{
    return model::keyOf(algorithm).toUpper() + '(' + text + ')';
}

QString Spelling::leftText(const QString &sql, int length) const
{
    return "SUBSTR(" + sql + ", 1, " + QString::number(length) + ')';
}

QStringList Spelling::longText(const QStringList &lines) const
{
    return literal(lines.join('\n')).split('\n');
}

QString Spelling::heldName(const QString &variable) const
{
    return variableName(variable, nullptr);
}

QString Spelling::bindMarker(const QString &variable, qsizetype /*number*/) const
{
    return variableName(variable, nullptr);
}

sql::Query Spelling::readInto(sql::Query query) const
{
    sql::Select &select = query.selects.first();
    QList<sql::Expr> variables;
    for (sql::Item &item : select.items)
        variables << sql::variable(std::exchange(item.alias, {}));
    select.into = "INTO " + sql::joined(variables, ", ");
    return query;
}

QList<sql::Statement> Spelling::merged(const sql::Merge &merge) const
{
    // The keys get other names, so that a bare one can only be the table's.
    sql::Select keys = merge.rows;
    keys.items.removeIf([&](const sql::Item &item) { return !merge.keys.contains(item.alias); });
    QList<sql::Expr> matches;
    for (sql::Item &key : keys.items) {
        matches << "fresh.Fresh" + key.alias + " = " + key.alias;
        key.alias.prepend("Fresh");
    }
    const sql::Select match{{{"1"}}, {{sql::subquery(keys), "fresh"}}, matches};
    return {sql::Delete{merge.table, {"EXISTS " + sql::subquery(match)}},
            sql::insertOf(merge.table, merge.rows)};
}

QList<sql::Statement> Spelling::overwritten(const sql::Insert &insert) const
{
    return {sql::Delete{insert.table, {}}, insert};
}

QList<sql::Statement> Spelling::upserted(const sql::Insert &insert, const QStringList &keys,
                                         const QString &revision) const
{
    // As in merged(), a bare name can only be the table's.
    sql::Select revised{{{revision, "BG_WorkRevision"}}, {{insert.table}}, {revision + " > 1"}};
    QList<sql::Expr> isNewer;
    for (const QString &key : keys) {
        const QString alias = "BG_WorkKey" + QString::number(revised.items.size());
        revised.items << sql::Item{key, alias};
        isNewer << "newer." + alias + " = " + key;
    }
    const sql::Select newer{{{"1"}},
                            {{sql::subquery(revised), "newer"}},
                            isNewer << "newer.BG_WorkRevision > " + revision};
    return {insert, sql::Delete{insert.table, {"EXISTS " + sql::subquery(newer)}}};
}

sql::Expr Spelling::uniqueNumber(const QString &anyColumn) const
{
    return sql::over("ROW_NUMBER()", {}, {anyColumn});
}

} // namespace generators
