#include "generators/common/grants.h"

#include "generators/common/sharedtables.h"
#include "generators/common/targetvariables.h"
#include "generators/generator.h"

#include <QJsonArray>

namespace generators {
namespace {

constexpr auto ReadPrivilege = "SELECT";

Rows layerGrantRows(const model::Target &target, model::Layer layer, const LoadRights &rights)
{
    Rows rows;
    const auto add = [&](const QStringList &grantees, const QMap<model::Role, QStringList> &on) {
        for (const QString &grantee : grantees) {
            for (auto object = on.cbegin(); object != on.cend(); ++object) {
                for (const QString &privilege : *object) {
                    rows << QJsonArray{"grant",      model::keyOf(object.key()),
                                       grantee,      model::keyOf(layer),
                                       QJsonValue(), privilege};
                }
            }
        }
    };
    add(target.readRoles(layer),
        {{model::Role::Result, {ReadPrivilege}}, {model::Role::Current, {ReadPrivilege}}});
    add(target.loadRoles(), rights.onObjects);
    if (layer == model::Layer::Stage)
        add(target.loadRoles(), rights.onStageObjects);
    return rows;
}

} // namespace

QList<SharedRight> logRights(const model::Target &target, const QStringList &writing)
{
    QList<SharedRight> rights;
    const auto add = [&](std::initializer_list<SharedTable> tables, const QStringList &more) {
        for (const SharedTable table : tables) {
            rights << SharedRight{sharedTableName(target, table), model::ObjectKind::Table,
                                  QStringList{ReadPrivilege} + more};
        }
    };
    add({SharedTable::LoadLog, SharedTable::DeployedInputs}, writing);
    add({SharedTable::DeployedObjects, SharedTable::DeployedSets, SharedTable::DeployedTerms}, {});
    return rights;
}

LoadRights callersLoadRights(const model::Target &target, const QStringList &writing)
{
    using model::Role;
    LoadRights rights{.onShared = logRights(target, writing)};
    for (const Role view :
         {Role::AllRows, Role::Source, Role::Deduplication, Role::Result, Role::Current})
        rights.onObjects.insert(view, {ReadPrivilege});
    for (const Role table : {Role::Increment, Role::Memory, Role::Storage, Role::Error})
        rights.onObjects.insert(table, QStringList{ReadPrivilege} + writing);
    return rights;
}

Rows grantRowsOf(const ProjectPlan &plan, const LoadRights &rights)
{
    const model::Target &target = *plan.target;
    QMap<model::Layer, Rows> members;
    const QList<model::Ref<model::ModelObject>> objects = plan.project->objects.all();
    for (const model::Ref<model::ModelObject> &object : objects) {
        const model::Layer layer = model::typeOf(*object).layer;
        members[layer] << QJsonArray{"member", object->id, QJsonValue(), model::keyOf(layer)};
    }
    Rows rows;
    for (auto layer = members.cbegin(); layer != members.cend(); ++layer) {
        if (const Rows granted = layerGrantRows(target, layer.key(), rights); !granted.isEmpty())
            rows << granted << *layer;
    }
    const QStringList grantees = target.loadRoles();
    for (const QString &grantee : grantees) {
        for (const SharedRight &right : rights.onShared) {
            for (const QString &privilege : right.privileges) {
                rows << QJsonArray{"shared-grant",
                                   right.name,
                                   grantee,
                                   target.schemaOf(model::Layer::Stage),
                                   model::keyOf(right.kind),
                                   privilege};
            }
        }
    }
    return rows;
}

QList<Variables> schemaGrantsOf(const ProjectPlan &plan)
{
    const model::Target &target = *plan.target;
    const Generator &generator = generatorOf(target);
    QMap<QString, QStringList> grantees{{target.schemaOf(model::Layer::Stage), target.loadRoles()}};
    const QList<model::Layer> layers = model::allValues<model::Layer>();
    for (const model::Layer layer : layers) {
        const auto liesThere = [&](const PlanOutline &outline) {
            return model::typeOf(*outline.owner).layer == layer;
        };
        if (std::ranges::any_of(plan.outlines, liesThere))
            grantees[target.schemaOf(layer)] << target.loadRoles() << target.readRoles(layer);
    }
    QList<Variables> grants;
    for (auto schema = grantees.begin(); schema != grantees.end(); ++schema) {
        schema->removeDuplicates();
        for (const QString &role : std::as_const(*schema)) {
            grants << Variables{
                {"qualified",
                 generator.qualified({{}, target.stageLocation({}).database, schema.key()})},
                {"quoted", generator.quoted(schema.key())},
                {"role", generator.quoted(role)}};
        }
    }
    return grants;
}

void addGrantVariables(const ProjectPlan &plan, const LoadRights &rights, Variables &variables)
{
    const Rows rows = grantRowsOf(plan, rights);
    variables.set("hasRoles", !rows.isEmpty());
    variables.set("schemaGrants", schemaGrantsOf(plan));
    variables.set("grantRows", jsonText(*plan.target, rows));
}

} // namespace generators
