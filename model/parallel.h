#pragma once

#include "model/result.h"

#include <functional>
#include <tuple>

namespace model {

// Runs `work` for each index below `count`, on every core. After a failure, later indexes may be
// left out; the error is that of the lowest index, as in a plain loop.
Status forEachInParallel(qsizetype count, const std::function<Status(qsizetype)> &work);

template<typename Items, typename Change>
void changeInParallel(Items &items, const Change &change)
{
    auto *first = items.data();
    std::ignore = forEachInParallel(std::ssize(items), [&](qsizetype index) {
        change(first[index]);
        return Status();
    });
}

template<typename Item, typename Map>
auto mappedInParallel(const QList<Item> &items, const Map &map)
{
    QList<std::invoke_result_t<Map, Item>> results(items.size());
    auto *first = results.data();
    std::ignore = forEachInParallel(items.size(), [&](qsizetype index) {
        first[index] = map(items.at(index));
        return Status();
    });
    return results;
}

} // namespace model
