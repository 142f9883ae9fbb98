#include "generators/plan/memory.h"
#include "generators/plan/plan.h"
#include "model/dependencies.h"

namespace generators {
namespace {

using model::Role;

const PlannedObject *objectWithRole(const QList<PlannedObject> &objects, Role role)
{
    const auto found =
        std::find_if(objects.begin(), objects.end(),
                     [&](const PlannedObject &object) { return object.role == role; });
    return found == objects.end() ? nullptr : &*found;
}

// The first of the candidates that the owner has.
QList<Role> nearest(const model::ObjectKinds &objects, std::initializer_list<Role> candidates)
{
    for (const Role role : candidates) {
        if (objects.contains(role))
            return {role};
    }
    return {};
}

QList<Role> inputsOf(Role role, const model::ObjectKinds &objects)
{
    switch (role) {
    case Role::Increment:
    case Role::Memory:
    case Role::AllRows:
    case Role::FormatFile:
    case Role::Stream:
        return {};
    case Role::IncrementSource:
        return {Role::Increment};
    case Role::RawDataLoader:
        return nearest(objects, {Role::FormatFile});
    case Role::RawData:
        return nearest(objects, {Role::RawDataLoader});
    case Role::Source:
        return nearest(objects, {Role::RawData, Role::Stream, Role::FormatFile})
               + nearest(objects, {Role::IncrementSource, Role::Increment});
    case Role::Deduplication:
        return {Role::Source};
    case Role::Loader:
        return nearest(objects, {Role::Deduplication, Role::Source});
    case Role::Storage:
    case Role::Error:
    case Role::Task:
        return nearest(objects, {Role::Loader, Role::Deduplication, Role::Source});
    case Role::Result:
        return nearest(objects, {Role::Storage, Role::Deduplication, Role::Source});
    case Role::Current:
        return {Role::Result};
    }
    return {};
}

bool holdsOnlyNewRows(const model::ObjectShape &shape, bool hasStream)
{
    return shape.type->readsSources() && !shape.isVirtual && (shape.isIncremental() || hasStream);
}

} // namespace

bool deliversWindows(const model::Project &project, const model::Target &target,
                     const model::ModelObject &object)
{
    const auto isWindow = [&](const model::ModelObject &stage) {
        const model::ObjectShape shape = target.shapeOf(project, stage);
        return holdsOnlyNewRows(shape, target.platform().objectsFor(shape).contains(Role::Stream));
    };
    if (model::isStage(object))
        return isWindow(object);
    const QList<model::Ref<model::ModelObject>> read = model::behindViews(project, {object.id});
    return std::any_of(read.begin(), read.end(),
                       [&](const auto &input) { return isWindow(*input); });
}

bool Plan::deliversWindows() const
{
    return holdsOnlyNewRows(shape, object(Role::Stream) != nullptr);
}

const PlannedObject *PlanOutline::loader() const
{
    const PlannedObject *own = object(Role::Loader);
    return own ? own : object(Role::RawDataLoader);
}

QList<PlannedObject> planObjects(const model::Project &project, const model::Target &target,
                                 const model::ModelObject &owner)
{
    model::ObjectKinds kinds = target.platform().objectsFor(target.shapeOf(project, owner));
    if (kinds.contains(Role::Increment) && remembersRows(project, target, owner)) {
        kinds.insert(Role::Memory, model::ObjectKind::Table);
        kinds.insert(Role::AllRows, model::ObjectKind::View);
    }
    const Role entry =
        nearest(kinds, {Role::RawDataLoader, Role::RawData, Role::Stream}).value(0, Role::Source);
    QList<PlannedObject> objects;
    for (auto kind = kinds.cbegin(); kind != kinds.cend(); ++kind) {
        const QString name = target.objectName(kind.key(), owner);
        objects << PlannedObject{kind.key(),
                                 kind.value(),
                                 name,
                                 inputsOf(kind.key(), kinds),
                                 kind.key() == entry,
                                 target.locationIn(model::typeOf(owner).layer, name)};
    }
    return objects;
}

QList<PlannedObject> shownOf(QList<PlannedObject> objects)
{
    objects.removeIf([](const PlannedObject &object) { return model::isHidden(object.role); });
    return objects;
}

const PlannedObject *Plan::object(Role role) const
{
    return objectWithRole(objects, role);
}

const PlannedObject *PlanOutline::object(Role role) const
{
    return objectWithRole(objects, role);
}

} // namespace generators
