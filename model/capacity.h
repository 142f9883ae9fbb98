#pragma once

#include "model/datatype.h"

namespace model {

// What a type can hold, in numbers that a database compares as well as C++ does.
struct Capacity
{
    QLatin1String family;
    int digits = 0;
    int decimals = 0;

    bool holds(const Capacity &other) const
    {
        return family == other.family && digits >= other.digits && decimals >= other.decimals;
    }
};

Capacity capacityOf(const DataType &type);

// Whether each value of `other` is one of `type` too.
bool holdsAllOf(const DataType &type, const DataType &other);
// Whether a value of `other` may be rounded, cut or too large as a `type`. False for a conversion
// to another kind of value, such as a text's to a number.
bool isNarrower(const DataType &type, const DataType &other);
// Whether a database rounds a value to make it fit the type, where it would refuse a long text.
bool rounds(const DataType &type);

} // namespace model
