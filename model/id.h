#pragma once

#include <QString>

#include <memory>

namespace model {

// Stays the same for an object's whole life, renames included. Unique in a project.
using Id = QString;

// In hexadecimal digits.
inline constexpr int IdLength = 12;
// No name decides it, so what two people add apart from each other never shares one.
Id randomId();

// Model objects are immutable and shared between revisions of a project.
template<typename T>
using Ref = std::shared_ptr<const T>;

// Names in the model are compared without regard to case.
inline bool sameName(QStringView first, QStringView second)
{
    return first.size() == second.size()
           && (first == second || first.compare(second, Qt::CaseInsensitive) == 0);
}

// The order of every list of objects.
inline bool comesBefore(QStringView name, const Id &id, QStringView otherName, const Id &otherId)
{
    const int order = name.compare(otherName, Qt::CaseInsensitive);
    return order != 0 ? order < 0 : id < otherId;
}

// The item with exactly this name, else one that differs only in case, else null.
template<typename List>
auto findNamed(List &items, QStringView name) -> decltype(&*items.begin())
{
    for (auto &item : items) {
        if (item.name.size() == name.size() && item.name == name)
            return &item;
    }
    for (auto &item : items) {
        if (sameName(item.name, name))
            return &item;
    }
    return nullptr;
}

} // namespace model
