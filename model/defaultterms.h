#pragma once

#include "model/mappedterms.h"
#include "model/typeproperties.h"

namespace model {

namespace term {
inline constexpr auto LoadTimestamp = "BG_LoadTimestamp";
inline constexpr auto SourceSystem = "BG_SourceSystem";
inline constexpr auto IncrementalFilter = "BG_IncrementalFilter";
inline constexpr auto IncrementId = "BG_ID";
inline constexpr auto DataflowName = "BG_DataflowName";
inline constexpr auto DataflowSetName = "BG_DataflowSetName";
inline constexpr auto LowerThreshold = "BG_LowerThreshold";
inline constexpr auto UpperThreshold = "BG_UpperThreshold";
inline constexpr auto IncrementLoadStatus = "BG_IncrementLoadStatus";
inline constexpr auto SourceFilePath = "BG_SourceFilePath";
inline constexpr auto CorruptedRecord = "BG_CorruptedRecord";
// Reserved only above the Stage.
inline constexpr auto HubHashKey = "Hub_HK";
inline constexpr auto LinkHashKey = "Link_HK";
inline constexpr auto PitHashKey = "PIT_HK";
inline constexpr auto KeyHash = "BG_KeyHash";
inline constexpr auto ValidFrom = "BG_ValidFromTimestamp";
inline constexpr auto ValidTo = "BG_ValidToTimestamp";
inline constexpr auto IsDeleted = "BG_IsDeleted";
inline constexpr auto EffectiveTimestamp = "BG_EffectiveTimestamp";
inline constexpr auto EffectivityBegin = "BG_Effectivity_Begin";
inline constexpr auto EffectivityEnd = "BG_Effectivity_End";
// Columns that only a load needs.
inline constexpr auto HighestFilter = "BG_HighestFilter";
inline constexpr auto RowNumber = "BG_RowNumber";
inline constexpr auto RowHash = "BG_RowHash";
// Columns that only a load above the Stage needs.
inline constexpr auto KeyText = "BG_KeyText";
inline constexpr auto BadKey = "BG_BadKey";
inline constexpr auto BadValue = "BG_BadValue";
inline constexpr auto Reason = "BG_Reason";
inline constexpr auto Revision = "BG_Revision";
inline constexpr auto OwnValidFrom = "BG_DeliveredValidFrom";
inline constexpr auto RankPrefix = "BG_Rank";
inline constexpr auto FormerPrefix = "BG_Former_";
inline constexpr auto WorkPrefix = "BG_Work";
} // namespace term

// Whether generated code uses this name, so that no own term of such an object may have it.
bool isReservedTermName(const QString &name, const ObjectType &type = stageType());
// BG_SourceSystem and BG_IncrementalFilter, which a Stage can map too.
bool isMappableDefaultTerm(const QString &name);
// What a set can map beside the object's own terms: those two and the others that its type
// allows, and the parts of the parents' keys.
QList<Term> mappableDefaultTerms(const Project &project, const ModelObject &object);
// Every term that generated code adds or a set can map, shown in the result view or not.
QList<Term> defaultTermsOf(const Project &project, const ModelObject &object);
// Whether the type lets this default term be mapped, and any set does.
bool mapsDefaultTerm(const ModelObject &object, const char *name);

// Whether a member of this Entity can get a second version.
bool mayHaveSeveralVersions(const ModelObject &entity);

// `<name>_SK`, and `<role>_SK` of a relationship.
QString surrogateKeyOf(const QString &name);
// `<role>_HK` and `<role>_BG_ValidFromTimestamp`, by which a PIT points at a Satellite's version.
std::pair<QString, QString> pointerTermsOf(const QString &role);
// Of a term that a relationship gives.
Id roleTermId(const Relationship &relationship, const char *kind);

DataType loadTimestampType();
// Of BG_SourceSystem and of the names in an increment table.
DataType labelType();
DataType hashKeyType(const ProjectSettings &settings);

// The terms of the object's result view: default terms first, hidden ones left out. Without those
// that depend on the platform, which Target::resultTerms() adds.
QList<Term> resultTermsOf(const Project &project, const ModelObject &object);

// Whether any set maps BG_IncrementalFilter.
bool hasIncrementalFilter(const ModelObject &object);
// That of the first set's source term, or the confirmed one for an expression.
DataType incrementalFilterType(const Project &project, const ModelObject &object);

} // namespace model
