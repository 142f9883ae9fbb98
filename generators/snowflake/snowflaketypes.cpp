#include "generators/snowflake/snowflaketypes.h"

#include "generators/common/typelimits.h"

#include <QRegularExpression>
#include <QStringBuilder>

namespace generators {
namespace {

using model::TypeKind;

constexpr int SnowflakeDigits = 38;
constexpr int SnowflakeFraction = 9;
// What is left for the fraction of a number that does not fit.
constexpr int ReducedScale = 10;
constexpr int MaxVarchar = 134'217'728;
constexpr int MaxBinary = 67'108'864;

model::PlatformType snowflakeNumber(const model::DataType &type)
{
    const QString pattern = QStringLiteral("NUMBER(%1,%2)");
    if (type.isBounded() && type.size <= SnowflakeDigits && type.scale < SnowflakeDigits)
        return {pattern.arg(type.size).arg(type.scale)};
    int scale = ReducedScale;
    if (type.isBounded()) {
        const int spare = SnowflakeDigits - (type.size - type.scale);
        scale = std::min({type.scale, std::max(spare, ReducedScale), SnowflakeDigits - 1});
    }
    return reducedDecimal(pattern, SnowflakeDigits, scale);
}

model::PlatformType snowflakeSized(const QString &name, const model::DataType &type, int limit)
{
    if (!type.isBounded())
        return {name};
    return {name % u'(' % QString::number(std::clamp(type.size, 1, limit)) % u')'};
}

// Only types that the neutral one would change; all others come out as they were.
std::optional<model::PlatformType> snowflakeNative(const model::TypeRequest &request)
{
    if (!request.isSameProduct)
        return std::nullopt;
    static const QRegularExpression kept(
        R"(\A(VARIANT|OBJECT|ARRAY|(GEOGRAPHY|GEOMETRY|VECTOR\((INT|FLOAT), ?[0-9]+\)))\z)");
    const QString native = request.origin->nativeType.toUpper().replace("MAP", "OBJECT");
    if (const auto match = kept.match(native); match.hasMatch())
        return model::PlatformType{
            .sql = native, .isComparable = match.capturedLength(2) == 0, .isNative = true};
    if (request.type.kind == TypeKind::TimestampTz
        && (native.contains("LTZ") || native.contains("LOCAL")))
        return model::PlatformType{
            .sql = momentType("TIMESTAMP_LTZ(%1)", request.type, SnowflakeFraction).sql,
            .isNative = true};
    return std::nullopt;
}

} // namespace

model::PlatformType snowflakeType(const model::TypeRequest &request)
{
    if (auto native = snowflakeNative(request))
        return *native;
    const model::DataType &type = request.type;
    switch (type.kind) {
    case TypeKind::Boolean:
        return {QStringLiteral("BOOLEAN")};
    case TypeKind::Int16:
    case TypeKind::Int32:
    case TypeKind::Int64:
        return {QStringLiteral("NUMBER(38,0)")};
    case TypeKind::Decimal:
        return snowflakeNumber(type);
    case TypeKind::Float32:
    case TypeKind::Float64:
        return {QStringLiteral("FLOAT")};
    case TypeKind::String:
        return snowflakeSized("VARCHAR", type, MaxVarchar);
    case TypeKind::Binary:
        return snowflakeSized("BINARY", type, MaxBinary);
    case TypeKind::Date:
        return {QStringLiteral("DATE")};
    case TypeKind::Time:
        return momentType("TIME(%1)", type, SnowflakeFraction);
    case TypeKind::Timestamp:
        return momentType("TIMESTAMP_NTZ(%1)", type, SnowflakeFraction);
    case TypeKind::TimestampTz:
        return momentType("TIMESTAMP_TZ(%1)", type, SnowflakeFraction);
    case TypeKind::Uuid:
        return {QStringLiteral("VARCHAR(36)")};
    case TypeKind::Json:
    case TypeKind::Xml:
    case TypeKind::Unknown:
        break;
    }
    return {QStringLiteral("VARCHAR")};
}

} // namespace generators
