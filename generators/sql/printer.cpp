#include "generators/sql/printer.h"

#include "generators/spelling.h"

#include <QMap>
#include <QStringBuilder>

namespace generators::sql {

namespace {

// With the indentation of a procedure's body, that makes 120.
constexpr qsizetype LineWidth = 108;

Lines indented(Lines lines)
{
    for (QString &line : lines)
        line = u"    " % line;
    return lines;
}

// The first of `rest` goes on where `lines` end.
void continueWith(Lines &lines, const Lines &rest)
{
    lines.last() += rest.first();
    lines << rest.sliced(1);
}

Lines prefixed(const QString &start, Lines lines)
{
    lines.first().prepend(start);
    return lines;
}

bool fitsOneLine(const Lines &lines, qsizetype taken)
{
    for (const QString &line : lines) {
        taken += line.size() + 1;
        // A comment would swallow what follows it.
        if (taken > LineWidth || line.contains(u"--") || line.contains('\n'))
            return false;
    }
    return taken <= LineWidth;
}

QString oneLine(const Lines &lines)
{
    Lines words;
    for (const QString &line : lines)
        words << line.trimmed();
    return words.join(' ');
}

// With `aligns`, a subquery of two lines begins beside its bracket, and goes on below that.
Lines bracketed(const Lines &lines, qsizetype taken, bool aligns)
{
    if (fitsOneLine(lines, taken))
        return {'(' + oneLine(lines) + ')'};
    const auto fits = [&](const QString &line) { return fitsOneLine({line}, taken); };
    if (aligns && lines.size() == 2 && std::all_of(lines.begin(), lines.end(), fits))
        return {'(' + lines.first(), QString(taken + 1, ' ') + lines.last() + ')'};
    return Lines{"("} + indented(lines) + Lines{")"};
}

// Clauses share a line if they all fit on it.
Lines together(const Lines &lines)
{
    return fitsOneLine(lines, 0) ? Lines{oneLine(lines)} : lines;
}

// A single entry stays beside its keyword, and several begin there unless the first is too long.
Lines listed(const QString &keyword, QList<Lines> entries)
{
    if (entries.size() == 1)
        return prefixed(keyword + ' ', entries.first());
    Lines lines;
    lines.reserve(entries.size());
    for (qsizetype index = 0; index < entries.size(); ++index) {
        if (index < entries.size() - 1)
            entries[index].last() += ',';
        lines << std::move(entries[index]);
    }
    if (lines.size() == entries.size() && fitsOneLine(lines, keyword.size()))
        return {keyword + ' ' + lines.join(' ')};
    if (!fitsOneLine(lines.first(1), keyword.size()))
        return Lines{keyword} + indented(std::move(lines));
    const QString first = keyword + ' ' + lines.takeFirst();
    return Lines{first} + indented(std::move(lines));
}

// As many on a line as fit, with no comma at its end. The first line has lost `taken` columns.
Lines filled(const QStringList &entries, qsizetype taken)
{
    Lines lines;
    for (const QString &entry : entries) {
        const qsizetype width = lines.size() == 1 ? LineWidth - taken : LineWidth;
        if (!lines.isEmpty() && lines.last().size() + entry.size() + 2 < width)
            lines.last() += u", " % entry;
        else
            lines << entry;
    }
    return lines;
}

// Whether `s1.name` makes `AS name` needless.
bool isColumnNamed(const QString &value, const QString &name)
{
    if (!value.endsWith(name))
        return false;
    const qsizetype start = value.size() - name.size();
    return start == 0 || value.indexOf('.') == start - 1;
}

} // namespace

Lines packed(const QStringList &entries)
{
    Lines lines = filled(entries, 0);
    for (qsizetype index = 0; index < lines.size() - 1; ++index)
        lines[index] += ',';
    return lines;
}

Expr wrapped(const QStringList &values)
{
    const Lines lines = packed(values);
    return joined({lines.begin(), lines.end()}, lineEnd() + "    ");
}

Printer::Printer(const Spelling &spelling, const Plan *loader)
    : Printer(spelling, [&spelling, loader](const Expr::Part &part) {
        return part.kind == Expr::Kind::Variable ? spelling.variableName(part.text, loader)
                                                 : spelling.heldName(part.text);
    })
{
}

Printer::Printer(const Spelling &spelling, Holes holes)
    : m_spelling(&spelling)
    , m_holes(std::move(holes))
{
}

Lines Printer::print(const Expr &expr) const
{
    return printExpr(expr, Position::Anywhere);
}

Lines Printer::printExpr(const Expr &expr, Position position) const
{
    const bool startsLine = position == Position::LineStart;
    Lines lines{QString()};
    for (const Expr::Part &part : expr.parts()) {
        if (part.kind == Expr::Kind::Text)
            lines.last() += part.text;
        else if (part.kind == Expr::Kind::LineEnd)
            lines << QString();
        else if (part.kind == Expr::Kind::Subquery)
            continueWith(lines, bracketed(print(*part.query), lines.last().size(), startsLine));
        else
            lines.last() += m_holes(part);
    }
    return lines;
}

Lines Printer::print(const Query &query) const
{
    return printWith(query.with) + printSelects(query.selects);
}

Lines Printer::printWith(const QList<NamedSelects> &with) const
{
    Lines lines;
    for (const NamedSelects &named : with) {
        if (!lines.isEmpty())
            lines.last() += ',';
        lines << (lines.isEmpty() ? "WITH " : "") + named.name + " AS (";
        lines << indented(printSelects(named.selects)) << ")";
    }
    return lines;
}

Lines Printer::printSelects(const QList<Select> &selects) const
{
    Lines lines;
    for (const Select &select : selects) {
        if (!lines.isEmpty())
            lines << "UNION ALL";
        lines << printSelect(select);
    }
    return lines;
}

Lines Printer::printSelect(const Select &select) const
{
    const QString limit =
        select.limit > 0 ? m_spelling->style().limit.arg(select.limit) : QString();
    const bool isTop = limit.startsWith("TOP");
    const QString keyword = select.isDistinct ? "SELECT DISTINCT" : "SELECT";
    Lines lines = printItems(isTop ? keyword + ' ' + limit : keyword, select.items);
    if (!select.into.isEmpty())
        lines << print(select.into);
    for (const From &from : select.from)
        lines << printFrom(from, &from == select.from.constData());
    if (select.from.size() == 1 && lines.size() == 2)
        lines = together(lines);
    if (select.from.isEmpty() && !m_spelling->style().fromNothing.isEmpty())
        lines << m_spelling->style().fromNothing;
    lines << printConditions("WHERE", select.where);
    if (!select.groupBy.isEmpty())
        lines << "GROUP BY " + select.groupBy.join(", ");
    if (!limit.isEmpty())
        lines << print("ORDER BY " + select.orderBy + (isTop ? QString() : ' ' + limit));
    return lines;
}

Lines Printer::printItems(const QString &keyword, const QList<Item> &items) const
{
    // What is computed gets a line of its own; columns that are handed on share theirs.
    QList<Lines> entries;
    QStringList plain;
    const auto endPlain = [&] {
        const qsizetype taken = entries.isEmpty() ? keyword.size() + 1 : 0;
        const Lines lines = filled(std::exchange(plain, {}), taken);
        for (const QString &line : lines)
            entries << Lines{line};
    };
    for (const Item &item : items) {
        Lines value = print(item.value);
        const bool isOneLine = value.size() == 1;
        if (isOneLine && (item.alias.isEmpty() || isColumnNamed(value.first(), item.alias))) {
            plain << value.first();
            continue;
        }
        if (!item.alias.isEmpty())
            value.last() += u" AS " % item.alias;
        endPlain();
        entries << std::move(value);
    }
    endPlain();
    return entries.isEmpty() ? Lines{keyword} : listed(keyword, std::move(entries));
}

Lines Printer::printFrom(const From &from, bool isFirst) const
{
    static const QMap<Join, QString> joins{
        {Join::Inner, "INNER JOIN "}, {Join::Left, "LEFT JOIN "}, {Join::Cross, "CROSS JOIN "}};
    Lines lines = print((isFirst ? "FROM " : joins.value(from.join)) + from.relation);
    if (!from.alias.isEmpty())
        lines.last() += ' ' + m_spelling->style().tableAlias + from.alias;
    if (isFirst || from.on.isEmpty())
        return lines;
    const Lines on = printConditions("ON", from.on);
    if (on.size() == 1)
        lines.last() += ' ' + on.first();
    else
        lines << indented(on);
    return lines;
}

Lines Printer::printConditions(const QString &keyword, const QList<Expr> &conditions) const
{
    Lines lines;
    bool followsBlock = false;
    for (const Expr &condition : conditions) {
        const Lines printed =
            printExpr((lines.isEmpty() ? keyword : "AND") + ' ' + condition, Position::LineStart);
        if (lines.isEmpty())
            lines = printed;
        else if (printed.size() == 1 && !followsBlock
                 && fitsOneLine({lines.last(), printed.first()}, 0))
            lines.last() += ' ' + printed.first();
        else
            lines << indented(printed);
        followsBlock = printed.size() > 1;
    }
    return lines;
}

Lines Printer::printInsert(const Insert &insert) const
{
    Lines columns = packed(insert.columns);
    columns.first().prepend('(');
    columns.last() += ')';
    const Lines head = together(print("INSERT INTO " + insert.table) + indented(columns));
    const Lines with = printWith(insert.rows.with);
    return (m_spelling->style().withBeforeInsert ? with + head : head + with)
           + printSelects(insert.rows.selects);
}

Lines Printer::printUpdate(const Update &update) const
{
    QList<Lines> assignments;
    for (const Item &item : update.assignments)
        assignments << print(item.alias + " = " + item.value);
    return together(print("UPDATE " + update.table) + listed("SET", assignments)
                    + printConditions("WHERE", update.where));
}

Lines Printer::printDelete(const Delete &removal) const
{
    return printWith(removal.with)
           + together(print("DELETE FROM " + removal.table)
                      + printConditions("WHERE", removal.where));
}

QList<Lines> Printer::statements(const Statement &statement) const
{
    if (const auto *insert = std::get_if<Insert>(&statement))
        return {printInsert(*insert)};
    if (const auto *update = std::get_if<Update>(&statement))
        return {printUpdate(*update)};
    if (const auto *removal = std::get_if<Delete>(&statement))
        return {printDelete(*removal)};
    if (const auto *own = std::get_if<Expr>(&statement))
        return {print(*own)};
    QList<Lines> all;
    const QList<Statement> parts = m_spelling->merged(std::get<Merge>(statement));
    for (const Statement &part : parts)
        all << statements(part);
    return all;
}

} // namespace generators::sql
