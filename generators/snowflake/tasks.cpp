#include "generators/snowflake/tasks.h"

#include "generators/common/targetvariables.h"
#include "generators/snowflake/snowflakesql.h"
#include "model/dependencies.h"

namespace generators {
namespace {

constexpr auto WarehouseProperty = "warehouse-variable";
// A task may have 100 children, so the graph has a task per lane rather than per object.
constexpr qsizetype LanesPerWarehouse = 4;
// The graph's last task is a child of the root too.
constexpr qsizetype MaxLanes = 99;

QString warehouseVariableOf(const model::ModelObject &owner)
{
    return owner.properties.value(WarehouseProperty, SnowflakeWarehouseVariable).trimmed();
}

QString warehouseIn(const model::Target &target, const QString &variable)
{
    return snowflakeName(target.variable(variable));
}

Variables warehouseVariables(const Generator &generator, const QString &name)
{
    return {{"quoted", generator.quoted(name)}, {"literal", generator.literal(name)}};
}

// The order is that of the whole project, since a View's loaders join those that are there.
Rows loadersInLanes(const ProjectPlan &plan, const QHash<model::Id, int> &laneOf)
{
    QHash<model::Id, int> placeOf;
    const QList<model::RankedObject> ordered =
        model::inDependencyOrder(*plan.project, plan.project->objects.all());
    for (const model::RankedObject &entry : ordered)
        placeOf.insert(entry.object->id, int(placeOf.size()) + 1);
    Rows rows = loaderRowsOf(plan);
    for (QJsonArray &row : rows) {
        const model::Id id = row.first().toString();
        row.removeLast();
        row << placeOf.value(id) << laneOf.value(id);
    }
    return rows;
}

} // namespace

model::PropertySpec warehouseProperty()
{
    return {
        .key = WarehouseProperty,
        .title = {QT_TRANSLATE_NOOP("Tr", "Warehouse Placeholder Variable Name")},
        .help = {QT_TRANSLATE_NOOP("Tr", "The environment variable that holds the warehouse of the "
                                         "task. Without one, the variable 'warehouse' does.")},
        .isForEveryType = true};
}

QList<model::Finding> checkWarehouse(const Plan &plan)
{
    const QString variable = warehouseVariableOf(*plan.owner);
    if (!plan.object(model::Role::Task) || !warehouseIn(*plan.target, variable).isEmpty())
        return {};
    return {{.code = "warehouse-without-value",
             .message = Tr::tr("The variable '%1' has no value in the environment '%2'. Set it to "
                               "the name of a warehouse.")
                            .arg(variable, plan.target->environment().name),
             .property = WarehouseProperty}};
}

void addTaskVariables(const Plan &plan, Variables &variables)
{
    const PlannedObject *loader = plan.object(model::Role::Loader);
    if (!loader)
        return;
    const model::Target &target = *plan.target;
    const Generator &generator = generatorOf(target);
    variables.set(
        "warehouse",
        warehouseVariables(generator, warehouseIn(target, warehouseVariableOf(*plan.owner))));
    variables.set("loaderCallLiteral",
                  generator.literal("CALL " + generator.pathOf(loader->location) + "()"));
}

void addTaskGraphVariables(const ProjectPlan &plan, Variables &variables)
{
    const model::Target &target = *plan.target;
    const Generator &generator = generatorOf(target);
    QMap<QString, QList<model::Id>> byWarehouse;
    for (const PlanOutline &outline : plan.outlines) {
        if (outline.loader())
            byWarehouse[warehouseIn(target, warehouseVariableOf(*outline.owner))]
                << outline.owner->id;
    }
    const qsizetype lanesEach = std::clamp<qsizetype>(
        MaxLanes / std::max<qsizetype>(byWarehouse.size(), 1), 1, LanesPerWarehouse);
    QList<Variables> lanes;
    QHash<model::Id, int> laneOf;
    for (auto entry = byWarehouse.cbegin(); entry != byWarehouse.cend(); ++entry) {
        const int firstLane = int(lanes.size()) + 1;
        for (qsizetype index = 0; index < entry->size(); ++index) {
            const int lane = firstLane + int(index % lanesEach);
            laneOf.insert(entry->at(index), lane);
            if (index < lanesEach) {
                const QString name = QString("LC_STG_ALL_LANE_%1_TASK").arg(lane);
                lanes << Variables{{"lane", lane},
                                   {"qualified", generator.stageObject(target, name)},
                                   {"warehouse", warehouseVariables(generator, entry.key())}};
            }
        }
    }
    variables.set("warehouse",
                  warehouseVariables(generator, warehouseIn(target, SnowflakeWarehouseVariable)));
    variables.set("graph", Variables{{"root", objectVariables(target, "LC_STG_ALL_TASK")},
                                     {"end", objectVariables(target, "LC_STG_ALL_END_TASK")},
                                     {"laneCount", int(lanes.size())}});
    variables.set("lanes", lanes);
    variables.set("loaderBatches", inBatches(generator, loadersInLanes(plan, laneOf)));
}

QList<Variables> inBatches(const Generator &generator, const Rows &rows)
{
    constexpr qsizetype BatchSize = 1000;
    QList<Variables> items;
    for (const QJsonArray &row : rows) {
        QStringList values;
        for (const auto &value : row) {
            if (value.isString())
                values << generator.literal(value.toString());
            else
                values << (value.isNull() ? "NULL" : QString::number(value.toInteger()));
        }
        items << Variables{{"values", values.join(", ")}, {"idLiteral", values.constFirst()}};
    }
    QList<Variables> batches;
    for (qsizetype first = 0; first < items.size(); first += BatchSize)
        batches << Variables{{"rows", items.mid(first, BatchSize)}};
    return batches;
}

} // namespace generators
