#include "app/runtime/sandbox/sharedtables.h"

#include "app/runtime/connections/transaction.h"
#include "app/runtime/loading/interpreter.h"
#include "generators/common/sharedtables.h"
#include "generators/routines/declaration.h"
#include "generators/sqlite/sqlite.h"

namespace runtime {
namespace {

using generators::SharedTable;

constexpr auto SharedIndexes = R"(
    CREATE INDEX IF NOT EXISTS SBX_Run ON STG_LoadLog (RunId, StageId);
    CREATE INDEX IF NOT EXISTS SBX_Loads ON STG_LoadLog (StageId, RunId);
    CREATE INDEX IF NOT EXISTS SBX_Unread ON STG_LoadLog (IsUnread, StageId);
    CREATE INDEX IF NOT EXISTS SBX_Name ON STG_DeployedObject (ObjectName);
    CREATE INDEX IF NOT EXISTS SBX_Role ON STG_DeployedObject (StageId, ObjectRole);
    CREATE INDEX IF NOT EXISTS SBX_Set ON STG_DeployedSet (StageId, DataflowName, SetName);
    CREATE INDEX IF NOT EXISTS SBX_Term ON STG_DeployedTerm (StageId, ColumnName);
    CREATE INDEX IF NOT EXISTS SBX_Reader ON STG_DeployedInput (StageId, InputId);
    CREATE INDEX IF NOT EXISTS SBX_Input ON STG_DeployedInput (InputId);)";

// Format 1 kept no record of a table that had stepped aside as SBX_Former_<id>_<role>, and its
// project name could be out of date.
constexpr auto CompleteOldRecords = R"(
    INSERT INTO STG_DeployedObject (StageId, ObjectRole, ObjectName, ObjectKind)
    SELECT substr(name, 12, length(name) - 12 - length(role)), role, name, 'table'
    FROM sqlite_schema, (SELECT 'storage' AS role UNION ALL SELECT 'increment')
    WHERE type = 'table' AND name GLOB 'SBX_Former_*_' || role
        AND name NOT IN (SELECT ObjectName FROM STG_DeployedObject);
    UPDATE STG_DeployedObject SET ProjectName = %1 WHERE ProjectId IS NULL;
    UPDATE STG_DeployedSet SET ProjectName = %1 WHERE ProjectId IS NULL;)";

QString columnsOfShared(const model::Target &target, SharedTable table)
{
    // These compare as SQLite compares the names of its tables and columns.
    static const QStringList names{"ObjectName", "ColumnName", "PartName"};
    QStringList definitions;
    const QList<generators::Column> columns = generators::sharedTableColumns(target, table);
    for (const generators::Column &column : columns) {
        definitions << column.name + ' ' + column.platformType.sql
                           + (names.contains(column.term) ? " COLLATE NOCASE" : "");
    }
    return " (" + definitions.join(", ") + ')';
}

QList<Definition> sharedDefinitions(const model::Target &target)
{
    QMap<QString, QString> tables{
        {"SBX_PreviousResult", " (StageId TEXT PRIMARY KEY, Result TEXT)"}};
    const QList<SharedTable> shared = model::allValues<SharedTable>();
    for (const SharedTable table : shared) {
        if (table != SharedTable::Declarations && table != SharedTable::DeployedGrants)
            tables.insert(generators::sharedTableName(target, table),
                          columnsOfShared(target, table));
    }
    QList<Definition> definitions;
    for (auto table = tables.cbegin(); table != tables.cend(); ++table)
        definitions << Definition{.name = table.key(),
                                  .text = "CREATE TABLE " + table.key() + *table,
                                  .keepsOtherColumns = true};
    return definitions;
}

model::Status upgradeSharedTables(Connection &connection, SandboxSchema &schema,
                                  const model::Target &target)
{
    const QList<Definition> tables = sharedDefinitions(target);
    model::Status status = schema.refresh();
    for (auto table = tables.begin(); status && table != tables.end(); ++table)
        status = schema.put(*table);
    const QString projectId = generators::sqlite().literal(target.projectId());
    if (status)
        status =
            executeAll(connection, {SharedIndexes, QString(CompleteOldRecords).arg(projectId)});
    Interpreter interpreter(connection, {&target});
    interpreter.setInTransaction({});
    Frame frame;
    if (status)
        status = interpreter.run({generators::step::call(generators::RoutineKind::Upgrade)}, frame);
    return status;
}

} // namespace

model::Status putSharedTables(Connection &connection, SandboxSchema &schema,
                              const model::Target &target)
{
    model::Status status = connection.execute(
        QString("CREATE TABLE ") + SandboxDeclarations
        + columnsOfShared(target, SharedTable::Declarations)
        + "; CREATE INDEX temp.SBX_Part ON SBX_Declaration (StageId, PartKind, PartId)");
    if (status)
        status = schema.refresh();
    const QList<Definition> tables = sharedDefinitions(target);
    for (auto table = tables.begin(); status && table != tables.end(); ++table) {
        if (!schema.holds(*table))
            return inTransaction(connection,
                                 [&] { return upgradeSharedTables(connection, schema, target); });
    }
    return status;
}

model::Status declare(Connection &connection, const generators::Plan &plan)
{
    static const qsizetype width =
        generators::sharedTableColumns(*plan.target, SharedTable::Declarations).size();
    const generators::Generator &generator = generators::sqlite();
    QStringList rows;
    const generators::Rows declaration = generators::declarationOf(plan);
    for (const QJsonArray &row : declaration) {
        QStringList values{generator.literal(plan.owner->id)};
        for (qsizetype index = 0; index < width - 1; ++index) {
            const QJsonValue value = row.at(index);
            if (value.isString())
                values << generator.literal(value.toString());
            else
                values << (value.isDouble() ? QString::number(value.toInteger()) : "NULL");
        }
        rows << '(' + values.join(", ") + ')';
    }
    return connection.execute(QString("INSERT INTO ") + SandboxDeclarations + " VALUES "
                              + rows.join(", "));
}

} // namespace runtime
