#include "model/capacity.h"

#include <cfloat>

namespace model {

Capacity capacityOf(const DataType &type)
{
    using namespace Qt::StringLiterals;
    constexpr int Any = 2'000'000'000;
    const int size = type.isBounded() ? type.size : Any;
    // Numbers count in half digits: an int16 holds every value of four digits, and some of five.
    switch (type.kind) {
    case TypeKind::Int16:
        return {"number"_L1, 9};
    case TypeKind::Int32:
        return {"number"_L1, 19};
    case TypeKind::Int64:
        return {"number"_L1, 37};
    case TypeKind::Decimal:
        return type.isBounded() ? Capacity{"number"_L1, 2 * (size - type.scale), type.scale}
                                : Capacity{"number"_L1, Any, Any};
    case TypeKind::Float32:
        return {"float"_L1, 1};
    case TypeKind::Float64:
        return {"float"_L1, 2};
    case TypeKind::Date:
        return {"timestamp"_L1};
    case TypeKind::Timestamp:
        return {"timestamp"_L1, 1, size};
    default:
        return {QLatin1String(rawKeyOf(type.kind)), size};
    }
}

bool holdsAllOf(const DataType &type, const DataType &other)
{
    return capacityOf(type).holds(capacityOf(other));
}

bool isNarrower(const DataType &type, const DataType &other)
{
    const Capacity own = capacityOf(type);
    const Capacity needed = capacityOf(other);
    if (own.family == needed.family)
        return !own.holds(needed);
    if (own.family == u"float" && other.isNumber()) {
        const int exactDigits = type.kind == TypeKind::Float32 ? FLT_DIG : DBL_DIG;
        return needed.digits / 2.0 + needed.decimals > exactDigits;
    }
    if (type.kind == TypeKind::TimestampTz && other.kind == TypeKind::Timestamp)
        return own.digits < needed.decimals;
    if (type.kind == TypeKind::TimestampTz)
        return false;
    return (type.isNumber() && other.isNumber()) || (type.isTemporal() && other.isTemporal());
}

bool rounds(const DataType &type)
{
    return type.isTemporal() || (type.isNumber() && type.kind != TypeKind::Float64);
}

} // namespace model
