#pragma once

#include "generators/plan/column.h"
#include "model/capacity.h"
#include "model/keys.h"
#include "model/platform/target.h"

#include <cstdint>

// The plan of a model object on one target: its objects, their columns, and what its sets read.
// Graph, preview, export and sandbox all read it; queries.h and routines/load.h make statements
// of it. Members that hold SQL are single values or conditions, as the platform spells them. The
// `owner` is the model object; an `object` is one that it gets in the database.
namespace generators {

struct PlannedObject
{
    model::Role role = model::Role::Source;
    model::ObjectKind kind = model::ObjectKind::View;
    QString name;
    // Other objects of the same model object.
    QList<model::Role> inputs = {};
    bool readsSources = false;
    model::Location location = {};
};

struct Plan;

struct PlannedSource
{
    model::Ref<model::SourceSystem> system;
    model::Ref<model::Source> source;
    model::Access access = model::Access::Table;
    model::Location location;
    // Set with the access `files`.
    std::optional<model::FileLayout> file = {};
    QString alias;
    // What stands after FROM or JOIN, without the alias.
    QString relation = {};
    model::JoinKind join = model::JoinKind::Inner;
    QString condition = {};
    // Set where it is a view of a model object. The system is then an empty one.
    model::Ref<model::ModelObject> object = {};
    bool isWindow = false;
    // The terms that the set may need. A remote login may be denied the others.
    QList<const model::SourceTerm *> readTerms = {};
    // Of a Virtual Composite through which it reads a window.
    std::shared_ptr<const Plan> composite = {};
};

// One SELECT of a set's UNION ALL. Each branch has a plain test that an index can serve.
struct Branch
{
    enum class Kind : std::uint8_t {
        Everything, // not incremental
        NoThreshold,
        AboveThreshold,
        NullFilter, // Auto
        OpenRange,
        AboveLower,
        UpToUpper,
        ClosedRange // User
    };

    Kind kind = Kind::Everything;
    // When the branch applies; it depends on the increment row alone. Empty for always.
    QString guard = {};
    // Which rows it reads; empty for all.
    QString test = {};
};

struct PlannedSet
{
    QString name;
    // From 1.
    int number = 1;
    QList<PlannedSource> sources = {};
    // Parallel to Plan::sourceColumns.
    QStringList values = {};
    // The user's filter.
    QString filter = {};
    QList<Branch> branches = {};
    QStringList groupBy = {};

    model::Id id = {};
    // Changes whenever a threshold of this set could no longer be trusted.
    QString fingerprint = {};

    // The rest is set for an incremental load.
    // Whether its branches select from its current increment row.
    bool readsCurrentRow = false;
    // BG_IncrementalFilter as the branches name it, and where it comes from unless it is an
    // expression.
    QString filterValue = {};
    qsizetype filterSourceIndex = -1;
    const model::SourceTerm *filterTerm = nullptr;
    // The table's column whose maximum is the highest value that this set read.
    QString highestFilterColumn = {};

    // The rest is set where it has a memory; its branches then select from the view of all rows.
    QString memoryKey = {};
    // What a row's hash is made of; `quoted` holds the SQL of each value. The recipe is a hash of
    // their names and types, and tells whether remembered hashes can still be compared.
    QList<Column> hashedValues = {};
    QString recipe = {};
    // Only the primary key is hashed, so a new row that reuses a remembered key looks delivered.
    bool hashesKeyAlone = false;
    // In a loader, what a filter value must meet to become the threshold; empty for nothing.
    QString isFinal = {};

    bool remembers() const { return !memoryKey.isEmpty(); }
};

// Whether one of its inputs holds only what is new since its last load.
bool readsWindow(const PlannedSet &set);

struct IncrementPlan
{
    model::IncrementManagement management = model::IncrementManagement::Auto;
    // BG_IncrementalFilter, or the terms with Partition Filter in folder order.
    QList<Column> filterColumns = {};
    // All columns of the increment table, BG_ID first.
    QList<Column> columns = {};
    // Digits, whole for integers and dates; empty when unset.
    QString lookback = {};
    model::NullFilter nullFilter = model::NullFilter::FirstLoad;
};

// See memory.h.
struct MemoryPlan
{
    // Like the Lookback; empty when it is off.
    QString margin;
    Column floor;
    QList<Column> columns;
    // What a loader reads in place of the view of all rows; empty for that view.
    QString rowsInLoader = {};
};

struct DeduplicationPlan
{
    // Without ranking, SELECT DISTINCT is enough.
    bool isRanked = false;
    QStringList partitionBy = {};
    // Never empty when ranked. NULLs come last.
    QStringList orderBy = {};
    // Columns that carry each set's highest filter value past the rows that lose.
    QList<Column> carriedColumns = {};
    QStringList carriedValues = {};
};

enum class InputKind : std::uint8_t { Window, Rows, Parent, Lookup };
constexpr auto enumKeys(InputKind)
{
    return std::array{"window", "rows", "parent", "lookup"};
}

struct PlannedInput
{
    model::Id id;
    InputKind kind = InputKind::Rows;
    // Null for a parent that is missing.
    model::Ref<model::ModelObject> object = {};
};

// Tells which of a log's rows for one key is the newest.
struct RankColumn
{
    Column column;
    bool descending = false;
    bool isFilter = false;
};

struct HashedPart
{
    Column column;
    // See model::KeyPart.
    bool isDependent = false;
};

struct PlannedHash
{
    Column column;
    QList<HashedPart> parts;
    model::HashRules rules = model::HashRules::Standard;
};

// An Entity that gives a surrogate key, or a Satellite at whose versions a PIT points.
struct PlannedParent
{
    model::Location location;
    // Its result view, as a statement names it.
    QString relation;
    // This table's hash of the parent's key.
    Column hash = {};
    // The column that takes the parent's term `taken`.
    Column column = {};
    QString taken = {};
};

// A column of the table whose values are keys of another object's table, the ghost's included.
struct PlannedReference
{
    Column column;
    QString parentTable;
    Column parentColumn;
    // Whether the loads guarantee that. Otherwise a key may arrive here before the parent has it.
    bool isCertain = true;
};

// Of every object above the Stage.
struct HistoryPlan
{
    model::Strategy strategy = model::Strategy::Replace;
    // The column that tells which key a row or version belongs to. A Composite has no use for it.
    Column hashKey;
    // What is hashed for it; NULL for a row without a key.
    Column keyText;
    model::HashAlgorithm algorithm = model::HashAlgorithm::Sha256;
    // Whether the source view gives hashKey and keyText, and a load takes one row for each key.
    bool isKeyed = false;
    // All hash keys of the source view, hashKey first.
    QList<PlannedHash> hashes = {};
    // The parts of the object's own key, and those of its parents' keys too.
    QList<Column> keyParts = {};
    QList<model::KeyPart> allParts = {};
    // Changes whenever the same key would get another hash. Empty if no history is kept.
    QString keySignature = {};
    // The other terms, by what a change does: make a version (SCD2), replace the value in all
    // versions (SCD1), or nothing (SCD0).
    QList<Column> values = {};
    QList<Column> latestValues = {};
    QList<Column> firstValues = {};
    // Whether the sets map BG_ValidFromTimestamp, and BG_IsDeleted.
    bool isDated = false;
    bool hasDeletionFlag = false;
    bool detectsDeletions = false;
    std::optional<Column> surrogateKey = {};
    QList<PlannedParent> lookups = {};
    QList<PlannedParent> satellites = {};
    // Where it detects deletions: the inputs that Composites below it unite, none of which may be
    // empty. Only `location` and `relation` are set.
    QList<PlannedParent> unitedInputs = {};
    // The columns that need an index of their own, since readers join it to its parents by them.
    QList<Column> joinedColumns = {};
    QList<RankColumn> ranks = {};
    // Of the source view: the hashes, the key's text, and what the sets give.
    QList<Column> viewColumns = {};
    // Of the table of bad rows: the load timestamp, the reason, a hash, and what the sets map.
    QList<Column> errorColumns = {};
    QList<PlannedInput> inputs = {};
    QList<PlannedReference> references = {};

    QList<PlannedParent> viewsReadByLoad() const { return lookups + satellites + unitedInputs; }
    bool hasGhost() const { return !keySignature.isEmpty(); }
    QList<Column> allValues() const { return values + latestValues + firstValues; }
};

struct Plan
{
    model::Ref<model::ModelObject> owner;
    const model::Target *target = nullptr;
    model::ObjectShape shape;
    QString dataflowName;
    // In the order of deployment.
    QList<PlannedObject> objects = {};

    // What each set gives.
    QList<Column> sourceColumns = {};
    // Of a Stage: BG_LoadTimestamp, the source columns, and the carried ones.
    QList<Column> storageColumns = {};
    QList<Column> resultColumns = {};
    QList<PlannedSet> sets = {};
    std::optional<DeduplicationPlan> deduplication = {};
    std::optional<IncrementPlan> increment = {};
    std::optional<MemoryPlan> memory = {};
    std::optional<HistoryPlan> history = {};
    // Whether another model object depends on it.
    bool hasConsumers = false;
    // For each consumer that takes a key's newest row: the terms of that key and of the log's
    // order. Two rows of a window that agree in them must not differ.
    QList<QStringList> versionKeys = {};
    // The number of model objects in its project.
    qsizetype projectSize = 0;

    // Null if the owner has no such object.
    const PlannedObject *object(model::Role role) const;
    // The deduplication view if there is one, else the source view.
    model::Role lastViewRole() const;
    bool deliversWindows() const;
    const Column &loadTimestamp() const { return resultColumns.constFirst(); }
    // The set in the model from which this one was planned.
    const model::DataflowSet &modelled(const PlannedSet &set) const;
    bool has(model::Trait trait) const { return shape.type->has(trait); }
    // The owner's value, else the property's default.
    QString property(const QString &key) const;
};

// Whether it holds only what is new since its last load, or is a view of such a table.
bool deliversWindows(const model::Project &project, const model::Target &target,
                     const model::ModelObject &object);

// Cheap: needs no columns, and works for any model object, however broken.
QList<PlannedObject> planObjects(const model::Project &project, const model::Target &target,
                                 const model::ModelObject &owner);

// Those that a graph or the documentation has.
QList<PlannedObject> shownOf(QList<PlannedObject> objects);
// Works for one with errors too: what is missing becomes NULL. The plan points to `target`.
Plan planFor(const model::Project &project, const model::Target &target,
             model::Ref<model::ModelObject> owner);

struct PlanOutline
{
    model::Ref<model::ModelObject> owner;
    QList<PlannedObject> objects;
    // Objects of one rank do not depend on each other.
    int rank = 0;

    const PlannedObject *object(model::Role role) const;
    // What a run calls: the loader, else the raw-data loader, else null.
    const PlannedObject *loader() const;
};

// What the files that belong to no single model object are made from.
struct ProjectPlan
{
    const model::Project *project = nullptr;
    const model::Target *target = nullptr;
    // In the order of dependencies.
    QList<PlanOutline> outlines = {};
    // False for the export of one View, which must not clean up the objects of the others.
    bool isComplete = true;
};

} // namespace generators
