#include "generators/spark/deployment.h"

#include "generators/generator.h"
#include "generators/plan/memory.h"
#include "generators/routines/declaration.h"
#include "generators/routines/load.h"
#include "generators/spark/python.h"
#include "generators/spark/tablelayout.h"
#include "generators/sql/printer.h"
#include "model/names.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace generators {
namespace {

constexpr int DefinitionLength = 16;

QString columnList(const QList<Column> &columns)
{
    QStringList names;
    for (const Column &column : columns)
        names << column.quoted;
    return names.join(", ");
}

// Kept as a table property, so a deployment leaves a table alone until this changes.
QString definitionOf(const Plan &plan, const TableLayout &layout)
{
    QStringList parts{plan.owner->description, layout.isDelta ? "delta" : "parquet"};
    if (layout.optimization != Optimization::ZOrder)
        parts << model::keyOf(layout.optimization) << columnList(layout.columns);
    else
        parts << model::keyOf(Optimization::None) << QString();
    parts << layout.properties.values();
    for (const Column &column : plan.storageColumns)
        parts << column.name << column.platformType.sql << column.description;
    return model::stableHash(parts.join(QChar(0)), DefinitionLength);
}

// Name, type, whether it gives up its values with its type, description, and whether a new
// type may round them.
Rows columnRows(const QList<Column> &columns)
{
    Rows rows;

    for (const Column &column : columns) {
        rows << QJsonArray{column.name, column.platformType.sql, holdsFilterValues(column),
                           column.description, column.mayRound};
    }
    return rows;
}

QString jsonString(const QString &text)
{
    return jsonLinesOf({QJsonArray{text}}).constFirst().sliced(2).chopped(2);
}

QString jsonRows(const Rows &rows)
{
    QStringList lines;
    for (const QJsonArray &row : rows)
        lines << QString::fromUtf8(QJsonDocument(row).toJson(QJsonDocument::Compact));
    return "[\n        " + lines.join(",\n        ") + "\n    ]";
}

} // namespace

void addTableVariables(Variables &variables, const Plan &plan)
{
    const Generator &generator = generatorOf(*plan.target);
    TableLayout layout = tableLayoutOf(plan);
    layout.properties.insert("stagewright.definition", definitionOf(plan, layout));
    QStringList properties;
    for (auto entry = layout.properties.cbegin(); entry != layout.properties.cend(); ++entry)
        properties << generator.literal(entry.key()) + " = " + generator.literal(entry.value());
    const auto columnsFor = [&](Optimization method) {
        return layout.optimization == method ? columnList(layout.columns) : QString();
    };
    variables.set("table", {{"isDelta", layout.isDelta},
                            {"partitionBy", columnsFor(Optimization::Partitioning)},
                            {"zOrderBy", columnsFor(Optimization::ZOrder)},
                            {"clusterBy", columnsFor(Optimization::LiquidClustering)},
                            {"properties", properties}});
}

GeneratedFile deploymentFile(const Plan &plan, const QList<GeneratedFile> &files)
{
    const model::Target &target = *plan.target;
    Rows deployed;
    QStringList roles;
    for (const GeneratedFile &file : files) {
        if (file.deploys) {
            deployed << QJsonArray{file.role, file.schema, file.name, file.path};
            roles << file.role;
        }
    }
    // Neither a notebook nor a temporary view is an object of the catalog.
    Rows declaration = declarationOf(plan, files.first().codeDigest);
    declaration.removeIf([&](const QJsonArray &row) {
        return row.at(0) == "object" && !roles.contains(row.at(1).toString());
    });
    QStringList entries;
    const auto add = [&](const QString &key, const QString &json) {
        entries << "    " + jsonString(key) + ": " + json;
    };
    add("id", jsonString(plan.owner->id));
    add("objects", jsonRows(deployed));
    add("declaration", jsonLinesOf(declaration).join("\n        "));
    if (plan.object(model::Role::Storage)) {
        add("definition", jsonString(definitionOf(plan, tableLayoutOf(plan))));
        add("columns", jsonRows(columnRows(plan.storageColumns)));
    }
    if (plan.increment)
        add("increment_columns", jsonRows(columnRows(plan.increment->columns.mid(1))));
    if (plan.memory)
        add("memory_columns", jsonRows(columnRows(plan.memory->columns)));
    if (plan.history) {
        const sql::Printer printer(generatorOf(target), &plan);
        add("description", jsonString(plan.owner->description));
        add("add_ghost", plan.history->hasGhost() ? jsonString(
                             printer.statements(addGhostOf(plan)).constFirst().join('\n'))
                                                  : "null");
        add("error_columns", jsonRows(columnRows(plan.history->errorColumns)));
    }
    return {.path = folderOf(*plan.owner) + DeploymentFileName,
            .language = Language::Json,
            .text = "{\n" + entries.join(",\n") + "\n}\n",
            .ownerId = plan.owner->id,
            .ownerName = plan.owner->name,
            .type = plan.owner->type};
}

QStringList pythonRows(const Rows &rows)
{
    QStringList lists;
    for (const QJsonArray &row : rows) {
        QStringList values;
        for (const auto &value : row) {
            values << (value.isString() ? pythonString(value.toString())
                       : value.isNull() ? QString("None")
                                        : QString::number(value.toInt()));
        }
        lists << '[' + values.join(", ") + ']';
    }
    return lists;
}

Variables fileVariables(const GeneratedFile &file)
{
    return {{"path", pythonString(file.path)}, {"text", pythonString(file.text)}};
}

} // namespace generators
