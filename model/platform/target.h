#pragma once

#include "model/platform/platform.h"
#include "model/project.h"
#include "model/result.h"

namespace model {

class MappedTerms;

// Where a table or view lies, unquoted. Parts that the platform does not have are empty.
struct Location
{
    QString database;
    QString schema;
    QString name;

    bool operator==(const Location &) const = default;
};

struct Variable
{
    QString key;
    QString value;
    QString defaultValue;
    VariableSpec spec;
};

// A platform together with one environment and the project's naming patterns:
// all that decides names and places. It stays valid until the settings change.
class Target
{
public:
    Target(const ProjectSettings &settings, const Platform &platform, Environment environment);

    const Platform &platform() const { return *m_platform; }
    const Descriptor &descriptor() const { return m_platform->descriptor(); }
    const Environment &environment() const { return m_environment; }
    const QString &projectName() const { return m_projectName; }
    const Id &projectId() const { return m_projectId; }
    // The key of one of the descriptor's layouts; empty for the default one.
    const QString &layout() const { return m_layout; }
    Result<Target> withLayout(const QString &key) const;

    // The environment's value, else the default; empty if the platform has no such variable.
    QString variable(const QString &key) const;
    QString variable(const SourceSystem &system, const QString &key) const;
    // Every variable that applies: those of the architecture's layers, or one source system's.
    QList<Variable> variables() const;
    QList<Variable> variables(const SourceSystem &system) const;

    // Who reads the results of a layer, and who runs loads. The names are unquoted.
    QStringList readRoles(Layer layer) const;
    QStringList loadRoles() const;

    Access accessOf(const SourceSystem &system) const;
    Location locationOf(const SourceSystem &system, const Source &source) const;
    // A source column's name as it has landed in this environment.
    QString landedName(const SourceSystem &system, const QString &name) const;

    // In the platform's case, and shortened with a stable hash where they would not fit.
    QString objectName(Role role, const ModelObject &object) const;
    QString columnName(const QString &termName) const;
    // For an object that belongs to no single Stage.
    QString sharedName(const QString &name) const;
    // Before shortening.
    QString fullObjectName(Role role, const ModelObject &object) const;
    bool fits(const QString &name) const;
    // In the platform's case.
    QString schemaOf(Layer layer) const;
    // All layers lie in one database.
    Location locationIn(Layer layer, const QString &objectName) const;
    // An object of the Stage layer.
    Location stageLocation(const QString &objectName) const;

    // The access is that of the first Source, and `table` above the Stage.
    ObjectShape shapeOf(const Project &project, const ModelObject &object) const;
    // The terms of the object's result view: default terms first, hidden ones left out.
    QList<Term> resultTerms(const Project &project, const ModelObject &object) const;
    // The platform's type for a term, with the native one where every set reads the same.
    PlatformType typeOf(const Project &project, const ModelObject &object, const Term &term) const;
    // The same, and quicker for many terms.
    PlatformType typeOf(MappedTerms &reads, const ModelObject &object, const Term &term) const;

private:
    QString defaultOf(const VariableSpec &spec, const SourceSystem *system) const;
    // `path` holds the objects whose mappings led here.
    PlatformType typeAlong(MappedTerms &reads, const ModelObject &object, const Term &term,
                           const QList<Id> &path) const;
    QString shortened(const QString &name) const;

    const Platform *m_platform;
    Environment m_environment;
    QString m_projectName;
    Id m_projectId;
    QString m_layout;
    Architecture m_architecture;
    QMap<Role, QString> m_namePatterns;
    QList<VariableSpec> m_variables;
    QList<VariableSpec> m_systemVariables;
    QString m_database;
    QMap<Layer, QString> m_schemas;
};

inline constexpr auto DefaultLayout = "default";

QString inCase(const QString &name, NameCase nameCase);

} // namespace model
