#include "app/operations/validation.h"

#include "app/operations/environments.h"
#include "app/operations/storedsecrets.h"
#include "generators/common/sharedtables.h"
#include "generators/generator.h"
#include "generators/scheduling/jobs.h"
#include "model/parallel.h"
#include "model/validation/checks.h"

#include <atomic>

namespace operations {
namespace {

using model::Finding;
using model::Id;

// Below this, starting other threads costs more than it saves.
constexpr qsizetype ParallelFrom = 32;

struct ObjectFindings
{
    Id id;
    QList<Finding> findings = {};
};

template<typename T>
void addIds(QSet<Id> &ids, const QList<model::Ref<T>> &objects)
{
    for (const model::Ref<T> &object : objects)
        ids << object->id;
}

// Objects that have or had the name of a changed one.
template<typename T>
void addNamesakes(QSet<Id> &ids, const QSet<Id> &changed, const model::Collection<T> &before,
                  const model::Collection<T> &after)
{
    for (const Id &id : changed) {
        for (const model::Ref<T> &object : {before.find(id), after.find(id)}) {
            if (object)
                addIds(ids, after.named(object->name));
        }
    }
}

// Deployment would replace that table, and a load would empty it.
bool isPlaceOfSource(const model::Project &project, const model::Target &target,
                     const model::Location &own)
{
    const QList<model::Ref<model::Source>> namesakes = project.sources.named(own.name);
    return std::any_of(namesakes.begin(), namesakes.end(),
                       [&](const model::Ref<model::Source> &source) {
                           const auto system = project.systems.find(source->systemId);
                           if (!system || target.accessOf(*system) != model::Access::Table)
                               return false;
                           const model::Location other = target.locationOf(*system, *source);
                           return model::sameName(other.database, own.database)
                                  && model::sameName(other.schema, own.schema);
                       });
}

bool isSharedTableName(const model::Target &target, const QString &name)
{
    using generators::SharedTable;
    const std::array tables{SharedTable::LoadLog, SharedTable::DeployedObjects,
                            SharedTable::DeployedSets};
    return std::any_of(tables.begin(), tables.end(), [&](SharedTable table) {
        return model::sameName(generators::sharedTableName(target, table), name);
    });
}

} // namespace

QSet<Id> Validator::update(const model::Project &project, const model::Target &target,
                           const PlanUse &usePlan)
{
    const bool isNewTarget = m_platform != &target.platform()
                             || m_environment != target.environment()
                             || m_project.settings != project.settings;
    const QSet<Id> touched = touchedBy(project, target, isNewTarget);
    m_project = project;
    m_platform = &target.platform();
    m_environment = target.environment();

    QList<ObjectFindings> objects;
    for (const Id &id : touched)
        objects << ObjectFindings{id};
    std::atomic<bool> hasError = false;
    const PlanUse noUse;
    const auto checkOne = [&](ObjectFindings &object) {
        object.findings = check(target, object.id, hasError ? noUse : usePlan);
        if (model::hasErrors(object.findings))
            hasError = true;
    };
    if (objects.size() < ParallelFrom)
        std::for_each(objects.begin(), objects.end(), checkOne);
    else
        model::changeInParallel(objects, checkOne);

    QSet<Id> differing;
    for (const ObjectFindings &object : std::as_const(objects)) {
        if (object.findings == m_findings.value(object.id))
            continue;
        differing << object.id;
        if (object.findings.isEmpty())
            m_findings.remove(object.id);
        else
            m_findings.insert(object.id, object.findings);
    }
    return differing;
}

QSet<Id> Validator::touchedBy(const model::Project &project, const model::Target &target,
                              bool isNewTarget)
{
    QSet<Id> touched;
    if (isNewTarget) {
        touched = QSet<Id>(m_findings.keyBegin(), m_findings.keyEnd()) << Id();
        m_project = {};
        m_namesOfObject.clear();
        m_objectsWithName.clear();
        m_quota = {};
    }
    model::Changes changes = model::Changes::between(m_project, project);
    changes.settings = false;
    const QSet<Id> affected = changes.affectedObjects(project);
    touched += affected + changes.systems + changes.sources + changes.readers;
    QSet<Id> readSources;
    for (const Id &id : affected) {
        claimNames(project, target, id, touched);
        addIds(touched, project.readers.referring(id));
        for (const auto &object : {m_project.objects.find(id), project.objects.find(id)}) {
            if (object && isStage(*object))
                readSources << object->inputs().value(0);
        }
    }
    if (isNewTarget)
        return touched;
    // A scheduled load group may have lost its last object.
    if (!project.settings.schedules.isEmpty() && !changes.objects.isEmpty())
        touched << Id();
    for (const Id &id : std::as_const(readSources))
        addIds(touched, project.objects.referring(id));
    QSet<Id> sources = changes.sources;
    for (const Id &id : std::as_const(changes.systems))
        addIds(sources, project.sources.referring(id));
    for (const Id &id : std::as_const(sources)) {
        for (const QString &name : {m_project.nameOf(id), project.nameOf(id)}) {
            const QList<Id> namesakes = m_objectsWithName.values(name.toCaseFolded());
            touched += QSet<Id>(namesakes.begin(), namesakes.end());
        }
    }
    addNamesakes(touched, changes.readers, m_project.readers, project.readers);
    addNamesakes(touched, changes.systems, m_project.systems, project.systems);
    return touched + sources;
}

void Validator::claimNames(const model::Project &project, const model::Target &target,
                           const Id &objectId, QSet<Id> &touched)
{
    const QStringList before = m_namesOfObject.take(objectId);
    for (const QString &name : before)
        m_objectsWithName.remove(name, objectId);
    m_quota.remove(objectId);
    if (target.descriptor().schemaQuota > 0)
        touched << Id();
    QStringList names;
    if (const auto object = project.objects.find(objectId)) {
        const auto objects = generators::planObjects(project, target, *object);
        m_quota.add(*object, objects);
        for (const generators::PlannedObject &planned : objects) {
            names << planned.name.toCaseFolded();
            m_objectsWithName.insert(names.constLast(), objectId);
        }
        m_namesOfObject.insert(objectId, names);
    }
    const QStringList involved = before + names;
    for (const QString &name : involved) {
        for (auto owner = m_objectsWithName.constFind(name);
             owner != m_objectsWithName.cend() && owner.key() == name; ++owner)
            touched << *owner;
    }
}

QList<Finding> Validator::check(const model::Target &target, const Id &id,
                                const PlanUse &usePlan) const
{
    if (const auto object = m_project.objects.find(id))
        return checkObject(target, object, usePlan);
    if (const auto source = m_project.sources.find(id))
        return model::checkSource(m_project, *source);
    if (const auto reader = m_project.readers.find(id))
        return model::checkReader(m_project, target, *reader);
    if (const auto system = m_project.systems.find(id))
        return model::checkSystem(m_project, target, *system)
               + checkSecrets(m_project.settings, *system);
    return id.isEmpty()
               ? model::checkSettings(m_project, target)
                     + checkVariableKeys(m_project, target.environment())
                     + checkSecrets(m_project.settings, target.environment())
                     + generators::checkSchedules(m_project, target) + m_quota.findings(target)
               : QList<Finding>();
}

QList<Finding> Validator::checkObject(const model::Target &target,
                                      const model::Ref<model::ModelObject> &object,
                                      const PlanUse &usePlan) const
{
    model::Report report = model::checkObject(m_project, target, *object);
    // A platform's checks may rely on an object that is whole.
    if (!model::hasErrors(report.findings())) {
        const generators::Plan plan = generators::planFor(m_project, target, object);
        const auto findings = generators::generatorOf(target).check(plan);
        for (const Finding &finding : findings)
            report.addWithSubject(finding);
        if (usePlan && !model::hasErrors(findings))
            usePlan(plan);
    }
    const model::ObjectType &type = typeOf(*object);
    const auto isInItsSchema = [&](model::Layer layer) {
        return model::sameName(target.schemaOf(layer), target.schemaOf(type.layer));
    };
    const QStringList names = m_namesOfObject.value(object->id);
    for (const QString &name : names) {
        const QList<Id> owners = m_objectsWithName.values(name);
        const auto rivals = std::count_if(owners.begin(), owners.end(), [&](const Id &owner) {
            return isInItsSchema(typeOf(*m_project.objects.find(owner)).layer);
        });
        if (rivals > 1 || (isInItsSchema(model::Layer::Stage) && isSharedTableName(target, name))
            || isPlaceOfSource(m_project, target, target.locationIn(type.layer, name))) {
            report.error("name-collision",
                         Tr::tr("Another object also has the name '%1', ignoring case. Rename the "
                                "%2, or change the naming pattern.")
                             .arg(name, type.title.toString()));
            break;
        }
    }
    return report.findings();
}

QList<Finding> Validator::findings() const
{
    QList<Finding> all;
    for (const QList<Finding> &ofObject : m_findings)
        all << ofObject;
    std::stable_sort(all.begin(), all.end(), model::isListedBefore);
    return all;
}

QList<Finding> validate(const model::Project &project, const model::Target &target,
                        const PlanUse &usePlan)
{
    Validator validator;
    validator.update(project, target, usePlan);
    return validator.findings();
}

} // namespace operations
