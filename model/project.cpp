#include "model/project.h"

#include "model/dependencies.h"
#include "model/names.h"

namespace model {

Project Project::create(const QString &name, const QString &platformKey, Architecture architecture)
{
    Project project{{name, platformKey, architecture}};
    project.settings.environments = {{"dev"}};
    project.settings.id = randomId();
    project.views.put({.id = project.newId("view/default"), .name = "Default", .isDefault = true});
    return project;
}

Id Project::newId(const QString &seed) const
{
    Id id = stableHash(seed, IdLength);
    while (contains(id))
        id = stableHash(id, IdLength);
    return id;
}

bool Project::contains(const Id &id) const
{
    return systems.contains(id) || sources.contains(id) || objects.contains(id)
           || readers.contains(id) || views.contains(id);
}

QString Project::nameOf(const Id &id) const
{
    QString name;
    const auto lookIn = [&](const auto &collection) {
        if (const auto object = collection.find(id))
            name = object->name;
    };
    lookIn(systems);
    lookIn(sources);
    lookIn(objects);
    lookIn(readers);
    lookIn(views);
    return name;
}

Ref<View> Project::defaultView() const
{
    const QList<Ref<View>> candidates = views.all();
    for (const Ref<View> &view : candidates) {
        if (view->isDefault)
            return view;
    }
    return {};
}

Changes Changes::between(const Project &before, const Project &after)
{
    Changes changes{
        before.settings != after.settings,          after.systems.changedSince(before.systems),
        after.sources.changedSince(before.sources), after.objects.changedSince(before.objects),
        after.readers.changedSince(before.readers), after.views.changedSince(before.views)};
    for (const Id &id : std::as_const(changes.objects)) {
        for (const Ref<ModelObject> &object : {before.objects.find(id), after.objects.find(id)}) {
            const QList<Id> read = object ? object->inputs() : QList<Id>();
            for (const Id &input : read) {
                if (after.objects.contains(input))
                    changes.inputs << input;
            }
        }
    }
    return changes;
}

bool Changes::isEmpty() const
{
    return !settings && systems.isEmpty() && sources.isEmpty() && objects.isEmpty()
           && readers.isEmpty() && views.isEmpty();
}

QSet<Id> Changes::allIds() const
{
    return systems + sources + objects + readers + views;
}

QSet<Id> Changes::affectedObjects(const Project &after) const
{
    const auto collect = [](QSet<Id> &ids, const auto &objects) {
        for (const auto &object : objects)
            ids << object->id;
    };
    QSet<Id> affected = objects;
    if (settings) {
        collect(affected, after.objects.all());
        return affected;
    }
    QSet<Id> touchedSources = sources;
    for (const Id &systemId : systems)
        collect(touchedSources, after.sources.referring(systemId));
    const QList<Id> dependents = dependentsOf(after, (touchedSources + objects).values());
    return affected + inputs + QSet<Id>(dependents.begin(), dependents.end());
}

} // namespace model
