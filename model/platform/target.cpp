#include "model/platform/target.h"

#include "model/defaultterms.h"
#include "model/names.h"
#include "model/platform/variables.h"

#include <QRegularExpression>

namespace model {
namespace {

constexpr int NameHashLength = 8;
// The end of a name tells its role, so shortening takes from the middle.
constexpr int KeptNameEnd = 16;

using Placeholders = std::initializer_list<std::pair<QStringView, QString>>;

// In one pass, so a value that itself looks like a placeholder stays as it is.
QString expanded(const QString &pattern, Placeholders placeholders)
{
    QString text;
    for (QStringView rest = pattern; !rest.isEmpty();) {
        const auto *found =
            std::find_if(placeholders.begin(), placeholders.end(), [&](const auto &entry) {
                return rest.front() == u'{' && rest.startsWith(entry.first);
            });
        if (found == placeholders.end())
            text += rest.front();
        else
            text += found->second;
        rest = rest.sliced(found == placeholders.end() ? 1 : found->first.size());
    }
    return text;
}

QString plainIdentifier(QString name)
{
    for (QChar &character : name) {
        if (!character.isLetterOrNumber())
            character = '_';
    }
    return name;
}

const VariableSpec *findVariable(const QList<VariableSpec> &specs, const QString &key)
{
    // From the end, so a platform's own entry wins over the common one.
    const auto found = std::find_if(specs.rbegin(), specs.rend(),
                                    [&](const VariableSpec &spec) { return spec.key == key; });
    return found == specs.rend() ? nullptr : &*found;
}

// As in SQL, only a name in double quotes keeps its case.
QStringList rolesIn(const QString &list, const Descriptor &platform)
{
    if (list.isEmpty() || !platform.hasGrants)
        return {};
    static const QRegularExpression entry(R"re("([^"]+)"|[^,"\s](?:[^,"]*[^,"\s])?)re");
    QStringList roles;
    for (auto found = entry.globalMatch(list); found.hasNext();) {
        const QRegularExpressionMatch match = found.next();
        roles << (match.capturedLength(1) > 0
                      ? match.captured(1)
                      : inCase(match.captured(), platform.names.columnCase));
    }
    roles.removeDuplicates();
    return roles;
}

} // namespace

QString inCase(const QString &name, NameCase nameCase)
{
    if (nameCase == NameCase::Keep)
        return name;
    // Letter by letter as databases do it: `ß` stays, where QString would make it `SS`.
    QString folded = name;
    for (QChar &character : folded)
        character = nameCase == NameCase::Upper ? character.toUpper() : character.toLower();
    return folded;
}

Target::Target(const ProjectSettings &settings, const Platform &platform, Environment environment)
    : m_platform(&platform)
    , m_environment(std::move(environment))
    , m_projectName(settings.name)
    , m_projectId(settings.id.isEmpty() ? settings.name : settings.id)
    , m_architecture(settings.architecture)
    , m_namePatterns(settings.namePatterns)
    , m_variables(variable::common() + platform.descriptor().variables
                  + (platform.descriptor().hasGrants ? variable::roles() : QList<VariableSpec>()))
    , m_systemVariables(variable::commonForSystems() + platform.descriptor().systemVariables)
{
    // Without our loaders, whoever deploys also loads.
    if (!descriptor().hasIncrementTable)
        m_variables.removeIf(
            [](const VariableSpec &spec) { return spec.key == variable::LoadRoles; });
    const NameCase nameCase = descriptor().names.objectCase;
    m_database = inCase(variable(variable::StageDatabase), nameCase);
    const QList<Layer> layers = allValues<Layer>();
    for (const Layer layer : layers)
        m_schemas.insert(layer, inCase(variable(schemaVariableOf(layer)), nameCase));
}

Result<Target> Target::withLayout(const QString &key) const
{
    QStringList keys{DefaultLayout};
    for (const ExportLayout &offered : descriptor().layouts)
        keys << offered.key;
    if (!key.isEmpty() && !keys.contains(key)) {
        return Error{Tr::tr("%1 has no layout '%2'. Use one of: %3.")
                         .arg(descriptor().title, key, keys.join(", "))};
    }
    Target target = *this;
    target.m_layout = key == DefaultLayout ? QString() : key;
    return target;
}

QString Target::defaultOf(const VariableSpec &spec, const SourceSystem *system) const
{
    const QString project = plainIdentifier(m_projectName);
    if (!system)
        return expanded(spec.defaultValue, {{u"{project}", project}});
    // A name that no Discovery saw is a guess, best made in the platform's own case.
    const QString database = system->database.isEmpty()
                                 ? inCase(system->name, descriptor().names.columnCase)
                                 : system->database;
    const bool hasConninfo = system->origin.kind == OriginKind::Postgres;
    const QString connection =
        hasConninfo && !system->origin.connection.isEmpty() ? system->origin.connection : database;
    const QString pattern = spec.dialectDefaults.value(system->dialect, spec.defaultValue);
    static const QRegularExpression other("[^A-Za-z0-9]");
    const QString hyphenated = pattern.contains(u"{hyphenated-system}")
                                   ? QString(system->name).replace(other, "-")
                                   : QString();
    return expanded(pattern, {{u"{project}", project},
                              {u"{connection}", connection},
                              {u"{system}", system->name},
                              {u"{hyphenated-system}", hyphenated},
                              {u"{database}", database},
                              {u"{access}", keyOf(system->access)}});
}

QString Target::variable(const QString &key) const
{
    const VariableSpec *spec = findVariable(m_variables, key);
    return m_environment.variables.value(key, spec ? defaultOf(*spec, nullptr) : QString());
}

QString Target::variable(const SourceSystem &system, const QString &key) const
{
    const VariableSpec *spec = findVariable(m_systemVariables, key);
    if (!spec)
        return {};
    const auto found = m_environment.variables.constFind(variable::systemKey(system.name, key));
    return found == m_environment.variables.cend() ? defaultOf(*spec, &system) : *found;
}

QList<Variable> Target::variables() const
{
    QList<Variable> list;
    for (const VariableSpec &spec : m_variables) {
        if (findVariable(m_variables, spec.key) == &spec)
            list << Variable{spec.key, variable(spec.key), defaultOf(spec, nullptr), spec};
    }
    for (auto layer = m_schemas.keyBegin(); layer != m_schemas.keyEnd(); ++layer) {
        for (const QString &key : {schemaVariableOf(*layer), variable::readRolesOf(*layer)}) {
            if (!isOfferedIn(*layer, m_architecture) && !m_environment.variables.contains(key))
                list.removeIf([&](const Variable &entry) { return entry.key == key; });
        }
    }
    return list;
}

QList<Variable> Target::variables(const SourceSystem &system) const
{
    const Access access = accessOf(system);
    QList<Variable> list;
    for (const VariableSpec &spec : m_systemVariables) {
        if (findVariable(m_systemVariables, spec.key) == &spec
            && (spec.accesses.isEmpty() || spec.accesses.contains(access))) {
            list << Variable{variable::systemKey(system.name, spec.key), variable(system, spec.key),
                             defaultOf(spec, &system), spec};
        }
    }
    return list;
}

QStringList Target::readRoles(Layer layer) const
{
    return rolesIn(variable(variable::readRolesOf(layer)), descriptor());
}

QStringList Target::loadRoles() const
{
    return rolesIn(variable(variable::LoadRoles), descriptor());
}

Access Target::accessOf(const SourceSystem &system) const
{
    if (m_environment.variables.isEmpty())
        return system.access;
    return fromKey<Access>(variable(system, variable::Access)).value_or(system.access);
}

Location Target::locationOf(const SourceSystem &system, const Source &source) const
{
    // A remote system has no schema of the platform's.
    const bool needsSchema = source.schema.isEmpty() && accessOf(system) == Access::Table;
    const QString schema = needsSchema ? descriptor().defaultSourceSchema : source.schema;
    const auto landed = [&](const char *key) {
        return landedName(system, expanded(variable(system, key), {{u"{schema}", schema},
                                                                   {u"{name}", source.name},
                                                                   {u"{system}", system.name}}));
    };
    return {landed(variable::Database), landed(variable::Schema), landed(variable::NamePattern)};
}

QString Target::landedName(const SourceSystem &system, const QString &name) const
{
    if (m_environment.variables.isEmpty() || accessOf(system) == Access::Files)
        return name;
    return inCase(name,
                  fromKey<NameCase>(variable(system, variable::NameCase)).value_or(NameCase::Keep));
}

QString Target::fullObjectName(Role role, const ModelObject &object) const
{
    QString pattern = defaultNamePattern(role, model::typeOf(object).prefix);
    if (isStage(object) && isHidden(role) && m_namePatterns.contains(Role::Increment))
        pattern.replace(defaultNamePattern(Role::Increment), m_namePatterns.value(Role::Increment));
    else if (isStage(object))
        pattern = m_namePatterns.value(role, pattern);
    return inCase(pattern.replace("{name}", object.name), descriptor().names.objectCase);
}

QString Target::objectName(Role role, const ModelObject &object) const
{
    return shortened(fullObjectName(role, object));
}

QString Target::columnName(const QString &termName) const
{
    return shortened(inCase(termName, descriptor().names.columnCase));
}

QString Target::sharedName(const QString &name) const
{
    return shortened(inCase(name, descriptor().names.objectCase));
}

bool Target::fits(const QString &name) const
{
    const NameRules &rules = descriptor().names;
    constexpr int MostBytesPerUnit = 3;
    if (!rules.countsBytes || name.size() * MostBytesPerUnit <= rules.maxLength)
        return name.size() <= rules.maxLength;
    return name.toUtf8().size() <= rules.maxLength;
}

QString Target::shortened(const QString &name) const
{
    if (fits(name))
        return name;
    QString end = name.right(KeptNameEnd);
    if (const qsizetype separator = end.lastIndexOf('_'); separator >= 0)
        end = end.mid(separator);
    else
        end.clear();
    end.prepend('_' + inCase(stableHash(name, NameHashLength), descriptor().names.objectCase));
    QString start = name.left(descriptor().names.maxLength);
    while (!start.isEmpty() && (!fits(start + end) || start.back().isHighSurrogate()))
        start.chop(1);
    return start + end;
}

QString Target::schemaOf(Layer layer) const
{
    return m_schemas.value(layer);
}

Location Target::locationIn(Layer layer, const QString &objectName) const
{
    return {m_database, schemaOf(layer), objectName};
}

Location Target::stageLocation(const QString &objectName) const
{
    return locationIn(Layer::Stage, objectName);
}

ObjectShape Target::shapeOf(const Project &project, const ModelObject &object) const
{
    ObjectShape shape;
    shape.type = &model::typeOf(object);
    shape.hasFilter = shape.type->mayMapFilter && hasIncrementalFilter(object);
    shape.properties = object.properties;
    shape.isVirtual = isVirtual(object);
    shape.setsBadRowsAside = setsBadRowsAside(object);
    if (!isStage(object)) {
        shape.properties.removeIf([&](std::pair<const QString &, QString &> entry) {
            return !m_platform->whyNotOffered({.type = shape.type}, entry.first).isEmpty();
        });
        return shape;
    }
    if (const Ref<Source> source = project.sources.find(object.inputs().value(0))) {
        if (const Ref<SourceSystem> system = project.systems.find(source->systemId))
            shape.access = accessOf(*system);
    }
    shape.isDeduplicated = deduplicationOf(object) != DeduplicationMethod::None;
    shape.hasPartitionFilter =
        descriptor().tracksFiles && shape.access == Access::Files
        && std::any_of(object.terms.begin(), object.terms.end(),
                       [](const Term &term) { return term.partitionFilter; });
    shape.management = incrementManagementOf(object);
    return shape;
}

QList<Term> Target::resultTerms(const Project &project, const ModelObject &object) const
{
    QList<Term> terms = resultTermsOf(project, object);
    if (descriptor().tracksFiles && shapeOf(project, object).access == Access::Files) {
        const qsizetype firstOwn = terms.size()
                                   - std::count_if(object.terms.begin(), object.terms.end(),
                                                   [](const Term &own) { return !own.hidden; });
        terms.insert(firstOwn, Term{term::SourceFilePath, {TypeKind::String}});
        terms.insert(firstOwn + 1, Term{term::CorruptedRecord, {TypeKind::String}});
    }
    return terms;
}

PlatformType Target::typeOf(const Project &project, const ModelObject &object,
                            const Term &term) const
{
    MappedTerms reads(project);
    return typeOf(reads, object, term);
}

PlatformType Target::typeOf(MappedTerms &reads, const ModelObject &object, const Term &term) const
{
    return typeAlong(reads, object, term, {});
}

PlatformType Target::typeAlong(MappedTerms &reads, const ModelObject &object, const Term &term,
                               const QList<Id> &path) const
{
    const auto neutral = [&] { return m_platform->typeFor({term.type}); };
    TypeRequest request{term.type};
    std::optional<PlatformType> inherited;
    for (const DataflowSet &set : object.sets()) {
        const Mapping *mapping = set.mapping(term.name);
        if (!mapping)
            continue;
        const MappedTerm mapped = reads.of(set, *mapping);
        if (!mapped.term || mapped.term->type != term.type || path.contains(object.id))
            return neutral();
        if (mapped.object) {
            const PlatformType ofInput = typeAlong(
                reads, *mapped.object, {mapped.term->name, term.type}, path + QList{object.id});
            if (inherited && inherited->sql != ofInput.sql)
                return neutral();
            inherited = ofInput;
            continue;
        }
        if (request.origin
            && (request.origin->nativeType != mapped.term->nativeType
                || request.dialect != mapped.system->dialect)) {
            return neutral();
        }
        request.origin = mapped.term;
        request.dialect = mapped.system->dialect;
        request.isSameProduct =
            descriptor().dialect == request.dialect && accessOf(*mapped.system) != Access::Files;
    }
    return inherited ? *inherited : m_platform->typeFor(request);
}

} // namespace model
