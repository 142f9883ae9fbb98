#include "app/runtime/loading/columnlosses.h"

#include "generators/common/planvariables.h"
#include "generators/generator.h"

#include <QSet>

namespace runtime {

QString ColumnLoss::toString() const
{
    if (newType.isEmpty())
        return Tr::tr("The column %1.%2 is dropped, with its values.").arg(table, column);
    return Tr::tr("The column %1.%2 changes from %3 to %4. Digits may be rounded away, and a value "
                  "that does not fit stops the deployment.")
        .arg(table, column, presentType, newType);
}

DeployedTables::DeployedTables(Connection &connection, const model::Target &target, bool adopts)
    : m_target(&target)
{
    const auto objects = recordsIn(connection, target, generators::SharedTable::DeployedObjects);
    for (const Record &record : objects) {
        if (projectIdIn(record) == target.projectId())
            m_objects.insert(record.value("stageid"), record);
        else if (adopts || record.value("projectname") == target.projectName())
            m_objectsByName.insert(record.value("objectname"), record);
    }
    const auto terms = recordsIn(connection, target, generators::SharedTable::DeployedTerms);
    for (const Record &record : terms) {
        if (projectIdIn(record) == target.projectId())
            m_terms.insert(record.value("stageid"), record);
    }
}

DeployedTables::Record DeployedTables::tableOf(const generators::Plan &plan,
                                               const generators::PlannedObject &object) const
{
    // A project that was built again has only its names.
    const QList<Record> records = m_objects.contains(plan.owner->id)
                                      ? m_objects.values(plan.owner->id)
                                      : m_objectsByName.values(object.name);
    for (const Record &record : records) {
        if (record.value("objectrole") == keyOf(object.role))
            return record;
    }
    return {};
}

// Without the new columns whose name another term's column has now.
QList<generators::Column>
DeployedTables::underPresentNames(const QList<generators::Column> &columns,
                                  const Record &table) const
{
    QHash<model::Id, QString> recorded;
    const QList<Record> terms = m_terms.values(table.value("stageid"));
    for (const Record &term : terms)
        recorded.insert(term.value("termid"), term.value("columnname"));
    recorded.remove({});
    QSet<QString> taken;
    for (const generators::Column &column : columns)
        taken << recorded.value(column.id);
    QList<generators::Column> present;
    for (generators::Column column : columns) {
        if (!recorded.contains(column.id) && taken.contains(column.name))
            continue;
        column.name = recorded.value(column.id, column.name);
        column.quoted = generators::generatorOf(*m_target).quoted(column.name);
        present << column;
    }
    return present;
}

QList<generators::Variables> DeployedTables::tablesAtRisk(const generators::Plan &plan) const
{
    const generators::Generator &generator = generators::generatorOf(*m_target);
    QList<generators::Variables> tables;
    for (const generators::PlannedObject &object : plan.objects) {
        const bool isStage = object.role == model::Role::Storage && !plan.history;
        const Record table =
            isStage || object.role == model::Role::Increment ? tableOf(plan, object) : Record();
        if (table.isEmpty())
            continue;
        const QString schema = table.value("schemaname");
        const generators::Variables names{
            {"schemaLiteral", generator.literal(schema.isNull() ? object.location.schema : schema)},
            {"literal", generator.literal(table.value("objectname"))}};
        const QList<generators::Column> columns =
            isStage ? underPresentNames(plan.storageColumns, table) : plan.increment->columns;
        tables << generators::Variables{
            {"table", names},
            {"dropsOtherColumns", isStage},
            {"columns", generators::columnVariables(*m_target, columns)}};
    }
    return tables;
}

} // namespace runtime
