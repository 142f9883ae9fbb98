#include "model/storage/fields.h"

#include "model/tr.h"

namespace model::storage {

void Fields::text(Key key, QString &value, const QString &byDefault)
{
    std::optional<QString> stored;
    if (!isReading() && value != byDefault)
        stored = value;
    optionalText(key, stored);
    value = std::move(stored).value_or(byDefault);
}

void Fields::requiredText(Key key, QString &value)
{
    std::optional<QString> stored;
    if (!isReading())
        stored = value;
    optionalText(key, stored);
    if (stored)
        value = std::move(*stored);
    else
        refuse(key, Tr::tr("The key '%1' is missing.").arg(key));
}

void Fields::type(Key key, DataType &value)
{
    QString name = isReading() ? QString() : value.name();
    requiredText(key, name);
    if (isReading())
        value = DataType::fromName(name);
}

void Fields::refuseChoice(Key key, const QString &value, const QStringList &allowed)
{
    refuse(key,
           Tr::tr("'%1' is no value of %2. Use one of: %3.").arg(value, key, allowed.join(", ")));
}

} // namespace model::storage
