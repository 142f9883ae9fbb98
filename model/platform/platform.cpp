#include "model/platform/platform.h"

#include "model/fileproperties.h"

namespace model {
namespace {

const QList<Restriction> &accessRestrictions()
{
    static const QList<Restriction> restrictions{
        {property::Implementation,
         "virtual",
         {Access::Files, Access::OpenQuery, Access::Jdbc},
         {QT_TRANSLATE_NOOP("Tr", "Virtual needs the access 'table'.")}},
        {property::Deduplication,
         "partition",
         {Access::OpenQuery},
         {QT_TRANSLATE_NOOP("Tr",
                            "With the access 'openquery', only None and Distinct are offered.")}},
    };
    return restrictions;
}

bool appliesTo(const QList<Access> &accesses, Access access)
{
    return accesses.isEmpty() || accesses.contains(access);
}

} // namespace

Platform::Platform(Descriptor descriptor)
    : m_descriptor(std::move(descriptor))
    , m_properties(commonProperties())
{
    if (m_descriptor.accesses.contains(Access::Files))
        m_properties << fileProperties();
    m_properties << m_descriptor.properties;
}

Platform::~Platform() = default;

QList<PropertySpec> Platform::propertiesOf(const ObjectType &type) const
{
    if (&type == &stageType())
        return m_properties;
    QList<PropertySpec> specs = type.properties;
    for (const PropertySpec &spec : m_descriptor.properties) {
        if (spec.isForEveryType)
            specs << spec;
    }
    return specs;
}

const PropertySpec *Platform::findProperty(const QString &key, const ObjectType &type) const
{
    if (const PropertySpec *own = type.readsSources() ? nullptr : type.findProperty(key))
        return own;
    for (const PropertySpec &spec : m_properties) {
        if (spec.key == key)
            return &spec;
    }
    for (const ObjectType &other : objectTypes()) {
        if (const PropertySpec *spec = other.findProperty(key))
            return spec;
    }
    return nullptr;
}

ObjectKinds Platform::objectsFor(const ObjectShape &shape) const
{
    ObjectKinds objects{{Role::Source, ObjectKind::View}, {Role::Result, ObjectKind::View}};
    if (shape.type->hasValidity())
        objects.insert(Role::Current, ObjectKind::View);
    if (shape.setsBadRowsAside)
        objects.insert(Role::Error, ObjectKind::Table);
    if (shape.isDeduplicated)
        objects.insert(Role::Deduplication, ObjectKind::View);
    if (shape.isIncremental() && m_descriptor.hasIncrementTable)
        objects.insert(Role::Increment, ObjectKind::Table);
    if (!shape.isVirtual) {
        objects.insert(Role::Storage, ObjectKind::Table);
        objects.insert(Role::Loader, ObjectKind::Procedure);
    }
    return objects;
}

QString Platform::whyNotOffered(const ObjectShape &shape, const QString &key,
                                const QString &value) const
{
    const PropertySpec *spec = findProperty(key, *shape.type);
    if (!spec)
        return Tr::tr("%1 does not have this property.").arg(m_descriptor.title);
    const QList<PropertySpec> ofType = propertiesOf(*shape.type);
    if (std::none_of(ofType.begin(), ofType.end(),
                     [&](const PropertySpec &other) { return other.key == key; }))
        return Tr::tr("A %1 does not have this property.").arg(shape.type->title.toString());
    if (!appliesTo(spec->accesses, shape.access))
        return Tr::tr("It does not apply with the access '%1'.").arg(keyOf(shape.access));
    for (const QList<Restriction> *list : {&accessRestrictions(), &m_descriptor.restrictions}) {
        for (const Restriction &restriction : *list) {
            if (restriction.key == key
                && (restriction.value.isEmpty() || restriction.value == value)
                && appliesTo(restriction.accesses, shape.access)) {
                return restriction.reason.toString();
            }
        }
    }
    if (shape.management == IncrementManagement::User && isThresholdProperty(key)) {
        return Tr::tr("With Increment Management Type User, the ranges alone decide what is read.");
    }
    return {};
}

} // namespace model
