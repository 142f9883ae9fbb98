#pragma once

#include <QStringList>

#include <array>
#include <optional>

// An enumeration that appears in files or on the command line declares, beside itself,
// `constexpr auto enumKeys(E)` with its keys in the order of its values.
namespace model {

template<typename Enum>
constexpr const char *rawKeyOf(Enum value)
{
    return enumKeys(value).at(static_cast<std::size_t>(value));
}

template<typename Enum>
QString keyOf(Enum value)
{
    return QString::fromLatin1(rawKeyOf(value));
}

template<typename Enum>
QList<Enum> allValues()
{
    QList<Enum> values;
    for (std::size_t index = 0; index < enumKeys(Enum{}).size(); ++index)
        values << static_cast<Enum>(index);
    return values;
}

template<typename Enum>
QStringList allKeys()
{
    QStringList keys;
    for (const char *key : enumKeys(Enum{}))
        keys << QString::fromLatin1(key);
    return keys;
}

template<typename Enum>
std::optional<Enum> fromKey(QStringView key)
{
    constexpr auto keys = enumKeys(Enum{});
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const QLatin1String known(keys.at(index));
        if (key.size() == known.size() && key.compare(known, Qt::CaseInsensitive) == 0)
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

} // namespace model
