#pragma once

#include "model/platform/descriptor.h"
#include "model/role.h"
#include "model/typeproperties.h"

namespace model {

// What decides which objects and default terms a model object has.
struct ObjectShape
{
    Access access = Access::Table;
    bool isVirtual = false;
    bool isDeduplicated = false;
    bool hasFilter = false;
    bool hasPartitionFilter = false;
    IncrementManagement management = IncrementManagement::Auto;
    QMap<QString, QString> properties = {};
    const ObjectType *type = &stageType();
    bool setsBadRowsAside = false;

    bool isIncremental() const { return hasFilter || hasPartitionFilter; }
};

struct TypeRequest
{
    DataType type;
    // The source term, when the value comes straight from one of the same neutral type.
    const SourceTerm *origin = nullptr;
    // Its system's dialect, and whether the platform reads it as a table of its own product.
    // Only then can a native type be kept.
    Dialect dialect = Dialect::Generic;
    bool isSameProduct = false;
};

struct PlatformType
{
    // Ready for a column definition.
    QString sql;
    // What the platform loses of the neutral type, such as "keeps 6 of 7 fractional digits".
    QString loss = {};
    // False when no cast makes it fit for DISTINCT and ORDER BY.
    bool isComparable = true;
    // The type to cast to before comparing; empty when none is needed.
    QString comparedAs = {};
    // The native type was kept, so nothing is lost even where the neutral type is `unknown`.
    bool isNative = false;
};

using ObjectKinds = QMap<Role, ObjectKind>;

// A platform as the model sees it. generators::Generator adds the writing of code.
class Platform
{
public:
    explicit Platform(Descriptor descriptor);
    virtual ~Platform();
    Q_DISABLE_COPY_MOVE(Platform)

    const Descriptor &descriptor() const { return m_descriptor; }
    const QString &key() const { return m_descriptor.key; }
    // A Stage's: the common ones, those for files if it reads files, and its own.
    const QList<PropertySpec> &properties() const { return m_properties; }
    QList<PropertySpec> propertiesOf(const ObjectType &type) const;
    // Among those of every type, this one's first.
    const PropertySpec *findProperty(const QString &key,
                                     const ObjectType &type = stageType()) const;

    virtual PlatformType typeFor(const TypeRequest &request) const = 0;
    virtual ObjectKinds objectsFor(const ObjectShape &shape) const;

    // Why this value is not offered for such an object; empty when it is. An empty value asks
    // about the whole property.
    QString whyNotOffered(const ObjectShape &shape, const QString &key,
                          const QString &value = {}) const;

private:
    Descriptor m_descriptor;
    QList<PropertySpec> m_properties;
};

} // namespace model
