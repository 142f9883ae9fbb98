#include "model/defaultterms.h"

#include "model/keys.h"
#include "model/names.h"

namespace model {
namespace {

bool isReservedAboveStage(const QString &name)
{
    static const QStringList names{term::KeyHash,
                                   term::ValidFrom,
                                   term::ValidTo,
                                   term::IsDeleted,
                                   term::EffectiveTimestamp,
                                   term::EffectivityBegin,
                                   term::EffectivityEnd,
                                   term::KeyText,
                                   term::BadKey,
                                   term::BadValue,
                                   term::Reason,
                                   term::Revision,
                                   term::OwnValidFrom,
                                   term::RowHash};
    static const QStringList prefixes{term::RankPrefix, term::FormerPrefix, term::WorkPrefix};
    return names.contains(name, Qt::CaseInsensitive)
           || std::any_of(prefixes.begin(), prefixes.end(), [&](const QString &prefix) {
                  return name.startsWith(prefix, Qt::CaseInsensitive);
              });
}

// The mappable default terms whose names and types are always the same.
QList<Term> fixedMappableTerms(const ObjectType &type)
{
    QList<Term> terms;
    if (type.has(Trait::MapsValidFrom))
        terms << Term{term::ValidFrom, loadTimestampType()};
    if (type.knowsDeletions())
        terms << Term{term::IsDeleted, {TypeKind::Int32}};
    if (type.has(Trait::LooksUp))
        terms << Term{term::EffectiveTimestamp, loadTimestampType()};
    if (type.has(Trait::Effectivity))
        terms << Term{term::EffectivityBegin, loadTimestampType()}
              << Term{term::EffectivityEnd, loadTimestampType()};
    return terms;
}

Term requiredTerm(const QString &name, const DataType &type, const Id &id = {})
{
    return {.name = name, .type = type, .nullable = false, .id = id};
}

Term termOfParentKey(const KeyPart &part)
{
    return {.name = part.mappedAs, .type = part.term.type, .id = part.id};
}

QList<Term> keyTermsOf(const Project &project, const ModelObject &object)
{
    const ObjectType &type = typeOf(object);
    const DataType hash = hashKeyType(project.settings);
    QList<Term> terms;
    if (type.has(Trait::SurrogateKey))
        terms << requiredTerm(surrogateKeyOf(object.name), {TypeKind::Int64}, "surrogate");
    if (type.has(Trait::PointInTime))
        terms << requiredTerm(term::PitHashKey, hash);
    // BG_KeyHash only tells which versions belong together, so other types do not show it.
    const QString key = hashKeyOf(project, object).term;
    if (!key.isEmpty() && (key != term::KeyHash || type.hasVersions()))
        terms << requiredTerm(key, hash);
    if (type.has(Trait::DrivingKey))
        terms << requiredTerm(term::KeyHash, hash);
    return terms;
}

QList<Term> roleTermsOf(const Project &project, const ModelObject &object)
{
    const DataType hash = hashKeyType(project.settings);
    QList<Term> terms;
    const QList<HashKey> keys = roleKeysOf(project, object);
    for (const HashKey &key : keys) {
        const Relationship &relationship = object.relationships.at(key.relationship);
        terms << (typeOf(object).has(Trait::LooksUp)
                      ? requiredTerm(surrogateKeyOf(roleOf(project, relationship)),
                                     {TypeKind::Int64}, roleTermId(relationship, "surrogate"))
                      : requiredTerm(key.term, hash, roleTermId(relationship, "hash")));
        for (const KeyPart &part : key.parts)
            terms << termOfParentKey(part);
    }
    for (qsizetype index = 0; index < object.relationships.size(); ++index) {
        if (relationOf(project, object, index) != Relation::Pointer)
            continue;
        const Relationship &relationship = object.relationships.at(index);
        const std::pair<QString, QString> names = pointerTermsOf(roleOf(project, relationship));
        terms << requiredTerm(names.first, hash, roleTermId(relationship, "hash"))
              << requiredTerm(names.second, loadTimestampType(),
                              roleTermId(relationship, "moment"));
    }
    return terms;
}

QList<Term> timeTermsOf(const ModelObject &object)
{
    const ObjectType &type = typeOf(object);
    QList<Term> terms;
    if (type.hasValidity())
        terms << requiredTerm(term::ValidFrom, loadTimestampType())
              << requiredTerm(term::ValidTo, loadTimestampType());
    if (type.hasVersions())
        terms << requiredTerm(term::IsDeleted, {TypeKind::Int16});
    if (type.has(Trait::Effectivity))
        terms << Term{term::EffectivityBegin, loadTimestampType()}
              << Term{term::EffectivityEnd, loadTimestampType()};
    if (mapsDefaultTerm(object, term::EffectiveTimestamp))
        terms << Term{term::EffectiveTimestamp, loadTimestampType()};
    return terms;
}

// With the filter's type given, since finding that leads to other objects.
QList<Term> resultTermsWith(const Project &project, const ModelObject &object,
                            const DataType &filterType)
{
    const ObjectType &type = typeOf(object);
    QList<Term> terms{requiredTerm(term::LoadTimestamp, loadTimestampType()),
                      {term::SourceSystem, labelType()}};
    if (!type.readsSources())
        terms << keyTermsOf(project, object) << roleTermsOf(project, object) << timeTermsOf(object);
    if (type.mayMapFilter && hasIncrementalFilter(object))
        terms << Term{term::IncrementalFilter, filterType};
    for (const Term &own : object.terms) {
        if (!own.hidden)
            terms << own;
    }
    return terms;
}

const DataflowSet *firstSetWithFilter(const ModelObject &object)
{
    for (const DataflowSet &set : object.sets()) {
        if (set.mappings.contains(term::IncrementalFilter))
            return &set;
    }
    return nullptr;
}

// `visited` holds the objects whose filter led here.
DataType filterTypeOf(const Project &project, const ModelObject &object, QList<Id> visited)
{
    const DataflowSet *set = firstSetWithFilter(object);
    if (!set || visited.contains(object.id))
        return {};
    visited << object.id;
    const Mapping &mapping = *set->mapping(term::IncrementalFilter);
    const SetSource *setSource = mapping.isExpression() ? nullptr : set->source(mapping.alias);
    if (const auto input = setSource ? project.objects.find(setSource->sourceId) : nullptr) {
        const QList<Term> terms =
            resultTermsWith(project, *input, filterTypeOf(project, *input, visited));
        if (const Term *read = findNamed(terms, mapping.sourceTerm))
            return read->type;
    } else if (const MappedTerm mapped = mappedTerm(project, *set, mapping); mapped.term) {
        return mapped.term->type;
    }
    return object.filterType.value_or(DataType{});
}

} // namespace

bool isReservedTermName(const QString &name, const ObjectType &type)
{
    if (!name.startsWith(u"BG_", Qt::CaseInsensitive))
        return false;
    if (!type.readsSources() && isReservedAboveStage(name))
        return true;
    static const QStringList reserved{
        term::LoadTimestamp,  term::SourceSystem,    term::IncrementalFilter,
        term::IncrementId,    term::DataflowName,    term::DataflowSetName,
        term::LowerThreshold, term::UpperThreshold,  term::IncrementLoadStatus,
        term::SourceFilePath, term::CorruptedRecord, term::RowNumber,
        term::HighestFilter};
    return reserved.contains(name, Qt::CaseInsensitive);
}

bool isMappableDefaultTerm(const QString &name)
{
    return name == QLatin1String(term::SourceSystem)
           || name == QLatin1String(term::IncrementalFilter);
}

QList<Term> mappableDefaultTerms(const Project &project, const ModelObject &object)
{
    QList<Term> terms{{term::SourceSystem, labelType()}};
    if (typeOf(object).mayMapFilter)
        terms << Term{term::IncrementalFilter, incrementalFilterType(project, object)};
    const QList<KeyPart> parts = keyPartsOf(project, object);
    for (const KeyPart &part : parts) {
        if (part.relationship >= 0)
            terms << termOfParentKey(part);
    }
    return terms + fixedMappableTerms(typeOf(object));
}

QList<Term> defaultTermsOf(const Project &project, const ModelObject &object)
{
    ModelObject bare = object;
    bare.terms.clear();
    QList<Term> terms = resultTermsOf(project, bare);
    const QList<Term> mappable = mappableDefaultTerms(project, object);
    for (const Term &term : mappable) {
        const auto isSame = [&](const Term &other) {
            return other.name == term.name && other.id == term.id;
        };
        if (std::none_of(terms.cbegin(), terms.cend(), isSame))
            terms << term;
    }
    if (typeOf(object).has(Trait::LooksUp)) {
        const QList<HashKey> keys = roleKeysOf(project, object);
        for (const HashKey &key : keys)
            terms << Term{key.term, hashKeyType(project.settings)};
    }
    return terms;
}

bool mapsDefaultTerm(const ModelObject &object, const char *name)
{
    const auto mapsIt = [&](const DataflowSet &set) { return set.mappings.contains(name); };
    if (std::none_of(object.sets().begin(), object.sets().end(), mapsIt))
        return false;
    const QList<Term> mappable = fixedMappableTerms(typeOf(object));
    return findNamed(mappable, QString(name)) != nullptr;
}

bool mayHaveSeveralVersions(const ModelObject &entity)
{
    return !entity.relationships.isEmpty() || detectsDeletions(entity)
           || mapsDefaultTerm(entity, term::IsDeleted)
           || std::any_of(entity.terms.begin(), entity.terms.end(), [](const Term &term) {
                  return !term.businessKey && !term.hidden
                         && term.historization == Historization::Scd2;
              });
}

QString surrogateKeyOf(const QString &name)
{
    return name + "_SK";
}

std::pair<QString, QString> pointerTermsOf(const QString &role)
{
    return {role + "_HK", role + '_' + term::ValidFrom};
}

Id roleTermId(const Relationship &relationship, const char *kind)
{
    return stableHash(relationship.id + kind, IdLength);
}

DataType loadTimestampType()
{
    return {TypeKind::Timestamp, 6};
}

DataType labelType()
{
    return {TypeKind::String, 255};
}

DataType hashKeyType(const ProjectSettings &settings)
{
    return {TypeKind::Binary, settings.usedHashAlgorithm() == HashAlgorithm::Md5 ? 16 : 32};
}

QList<Term> resultTermsOf(const Project &project, const ModelObject &object)
{
    return resultTermsWith(project, object, incrementalFilterType(project, object));
}

bool hasIncrementalFilter(const ModelObject &object)
{
    return firstSetWithFilter(object) != nullptr;
}

DataType incrementalFilterType(const Project &project, const ModelObject &object)
{
    return filterTypeOf(project, object, {});
}

} // namespace model
