#include "app/runtime/sandbox/previousresults.h"

#include "generators/sqlite/sqlite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace runtime {
namespace {

QString asJson(const Table &table)
{
    // Compilers differ on whether braces around one array nest it or copy it.
    QJsonArray rows;
    rows << QJsonArray::fromStringList(table.columns);
    for (const QStringList &row : table.rows) {
        QJsonArray values;
        for (const QString &value : row)
            values << (value.isNull() ? QJsonValue() : value);
        rows << values;
    }
    return QString::fromUtf8(QJsonDocument(rows).toJson(QJsonDocument::Compact));
}

Table tableFromJson(const QString &json)
{
    Table table;
    const QJsonArray rows = QJsonDocument::fromJson(json.toUtf8()).array();
    for (const auto &row : rows) {
        QStringList texts;
        const QJsonArray values = row.toArray();
        for (const auto &value : values)
            texts << (value.isNull() ? QString() : QString("").append(value.toString()));
        table.rows << texts;
    }
    table.columns = table.rows.isEmpty() ? QStringList() : table.rows.takeFirst();
    return table;
}

} // namespace

model::Status notePreviousResult(Connection &connection, const generators::Plan &plan,
                                 qsizetype rowLimit, const std::stop_token &stop)
{
    const generators::Generator &generator = generators::sqlite();
    const QString id = generator.literal(plan.owner->id);
    QString statement = "DELETE FROM SBX_PreviousResult WHERE StageId = " + id;
    if (rowLimit > 0) {
        // A Stage that was never loaded has nothing to compare with.
        const auto loads =
            connection.query("SELECT 1 FROM STG_LoadLog WHERE Status = 'Succeeded' AND StageId = "
                             + id + " LIMIT 1");
        const auto result = connection.query(
            "SELECT * FROM " + generator.quoted(plan.object(model::Role::Result)->name) + " LIMIT "
                + QString::number(rowLimit + 1),
            stop);
        if (loads && !loads->rows.isEmpty() && result && result->rows.size() <= rowLimit) {
            statement = "INSERT OR REPLACE INTO SBX_PreviousResult VALUES (" + id + ", "
                        + generator.literal(asJson(*result)) + ')';
        }
    }
    return connection.execute(statement, stop);
}

std::optional<Table> previousResultOf(Connection &connection, const model::Id &stageId)
{
    const auto stored = connection.query("SELECT Result FROM SBX_PreviousResult WHERE StageId = "
                                         + generators::sqlite().literal(stageId));
    if (!stored || stored->rows.isEmpty())
        return std::nullopt;
    return tableFromJson(stored->firstValue());
}

} // namespace runtime
