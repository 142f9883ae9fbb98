#pragma once

#include "model/collection.h"
#include "model/modelobject.h"
#include "model/reader.h"
#include "model/role.h"
#include "model/source.h"
#include "model/view.h"

namespace model {

struct Environment
{
    QString name;
    // Only values that were set. Target lists the variables and their defaults.
    QMap<QString, QString> variables = {};

    bool operator==(const Environment &) const = default;
};

// When a load group runs. timetable.h reads it.
struct Schedule
{
    // Empty for a run of all objects.
    QString group;
    QString cron;
    QString timeZone = "UTC";

    bool operator==(const Schedule &) const = default;
};

enum class HashAlgorithm { Sha256, Md5 };
constexpr auto enumKeys(HashAlgorithm)
{
    return std::array{"sha256", "md5"};
}

enum class HashRules { Standard, AutomateDv };
constexpr auto enumKeys(HashRules)
{
    return std::array{"standard", "automatedv"};
}

struct ProjectSettings
{
    QString name;
    QString platform;
    Architecture architecture = Architecture::Stage;
    // Only patterns that differ from defaultNamePattern().
    QMap<Role, QString> namePatterns = {};
    // Never empty. The first is used when none is named.
    QList<Environment> environments = {};
    // Neutral types for native ones, by "native" or "dialect:native" in lower case.
    QMap<QString, DataType> typeOverrides = {};
    // The project's own templates, by "<platform key>/<template name>".
    QMap<QString, QString> templates = {};
    // Outlives a rename. Of a project from format 1, it is the name that it had then.
    Id id = {};
    HashAlgorithm hashAlgorithm = HashAlgorithm::Sha256;
    // Keys of connection strings and addresses that the user has confirmed to hold no secret.
    QStringList harmlessKeys = {};
    HashRules hashRules = HashRules::Standard;
    // Marked columns stay out of new Stages, and new ones out of all.
    bool omitsPersonalData = false;
    QList<Schedule> schedules = {};

    // AutomateDV's rules have their own.
    HashAlgorithm usedHashAlgorithm() const
    {
        return hashRules == HashRules::AutomateDv ? HashAlgorithm::Md5 : hashAlgorithm;
    }
    bool operator==(const ProjectSettings &) const = default;
};

// One revision of the model. A copy is cheap, and safe to hand to another thread.
struct Project
{
    ProjectSettings settings;
    Collection<SourceSystem> systems = {};
    Collection<Source> sources = {};
    Collection<ModelObject> objects = {};
    Collection<Reader> readers = {};
    Collection<View> views = {};

    // With the environment `dev` and the default View.
    static Project create(const QString &name, const QString &platformKey,
                          Architecture architecture = Architecture::Stage);

    // A free id, derived from `seed` (such as "source/<name>") so that two people who discover the
    // same table get the same Source. What a user makes up gets a randomId().
    Id newId(const QString &seed) const;
    bool contains(const Id &id) const;
    // The name of an object of any kind; empty if there is none.
    QString nameOf(const Id &id) const;
    Ref<View> defaultView() const;

    bool operator==(const Project &) const = default;
};

// What was added, removed or changed between two revisions.
struct Changes
{
    bool settings = false;
    QSet<Id> systems;
    QSet<Id> sources;
    QSet<Id> objects;
    QSet<Id> readers;
    QSet<Id> views;
    // The model objects that the changed ones read, before or after.
    QSet<Id> inputs = {};

    static Changes between(const Project &before, const Project &after);
    bool isEmpty() const;
    // Of the changed objects of every kind.
    QSet<Id> allIds() const;
    // The model objects whose plan or code may differ in `after`: the changed and removed ones,
    // what those read, and all that depends on them or on a changed Source or system.
    QSet<Id> affectedObjects(const Project &after) const;
};

} // namespace model
