#include "generators/sql/tree.h"

#include "generators/sql/printer.h"

namespace generators::sql {

Expr::Expr(QString text)
{
    if (!text.isEmpty())
        m_parts << Part{Kind::Text, std::move(text)};
}

Expr::Expr(const char *text)
    : Expr(QString::fromUtf8(text))
{
}

Expr::Expr(Part part)
    : m_parts{std::move(part)}
{
}

Expr &Expr::operator+=(const Expr &other)
{
    m_parts << other.m_parts;
    return *this;
}

Expr operator+(Expr left, const Expr &right)
{
    left += right;
    return left;
}

Expr joined(const QList<Expr> &list, const Expr &separator)
{
    Expr whole;
    for (const Expr &entry : list) {
        if (!whole.isEmpty())
            whole += separator;
        whole += entry;
    }
    return whole;
}

Expr lineEnd()
{
    return Expr(Expr::Part{Expr::Kind::LineEnd});
}

Expr variable(const QString &name)
{
    return Expr(Expr::Part{Expr::Kind::Variable, name});
}

Expr heldName(const QString &variableName)
{
    return Expr(Expr::Part{Expr::Kind::HeldName, variableName});
}

Expr subquery(Query query)
{
    return Expr(
        Expr::Part{Expr::Kind::Subquery, {}, std::make_shared<const Query>(std::move(query))});
}

Expr anyOf(const QList<Expr> &conditions)
{
    return "(" + joined(conditions, lineEnd() + "    OR ") + ")";
}

Expr over(const QString &function, const QStringList &partition, const QStringList &order)
{
    const Lines partitionLines = packed(partition);
    const Lines orderLines = packed(order);
    const QString whole =
        function + " OVER ("
        + QString((partition.isEmpty() ? "" : "PARTITION BY ") + partition.join(", ")
                  + (order.isEmpty() ? "" : " ORDER BY ") + order.join(", "))
              .trimmed()
        + ')';
    if (packed({whole, function}).size() == 1)
        return whole;
    const auto clause = [](const char *keyword, const Lines &lines) {
        if (lines.isEmpty())
            return Expr();
        return lineEnd() + "    " + keyword
               + joined({lines.begin(), lines.end()}, lineEnd() + "        ");
    };
    return function + " OVER (" + clause("PARTITION BY ", partitionLines)
           + clause("ORDER BY ", orderLines) + lineEnd() + ")";
}

Expr listOf(const QStringList &values)
{
    const Lines lines = packed(values);
    if (lines.size() == 1)
        return '(' + lines.first() + ')';
    const Expr newLine = lineEnd() + "    ";
    return "(" + newLine + joined({lines.begin(), lines.end()}, newLine) + lineEnd() + ")";
}

Query::Query(Select select)
    : selects{std::move(select)}
{
}

Query::Query(QList<NamedSelects> named, QList<Select> united)
    : with(std::move(named))
    , selects(std::move(united))
{
}

Insert insertOf(const Expr &table, Query rows)
{
    QStringList columns;
    for (Item &item : rows.selects.first().items)
        columns << std::exchange(item.alias, {});
    return {table, columns, std::move(rows)};
}

} // namespace generators::sql
