#include "generators/plan/history.h"

#include "generators/generator.h"
#include "generators/plan/logorder.h"
#include "generators/plan/mappedvalues.h"
#include "generators/plan/memory.h"
#include "generators/plan/references.h"
#include "model/defaultterms.h"
#include "model/dependencies.h"
#include "model/names.h"

namespace generators {
namespace {

using model::Trait;
namespace term = model::term;

constexpr int SignatureLength = 16;
constexpr int ReasonLength = 1000;

// The result view's column of this name, or else a new one.
Column columnNamed(const Plan &plan, const QString &name, const model::DataType &type)
{
    const qsizetype index = indexOfTerm(plan.resultColumns, name);
    return index < 0 ? generatedColumn(*plan.target, name, type) : plan.resultColumns.at(index);
}

QList<Column> mappedColumnsOf(const model::Project &project, const Plan &plan)
{
    const QList<model::Term> mappable = model::mappableDefaultTerms(project, *plan.owner);
    QList<Column> columns = plan.resultColumns;
    columns.removeIf([&](const Column &column) {
        return column.isDefaultTerm
               && (!model::findNamed(mappable, column.term) || column.term == term::IsDeleted
                   || (column.term == term::ValidFrom && !plan.history->isDated));
    });
    if (plan.history->hasDeletionFlag)
        columns << generatedColumn(*plan.target, term::IsDeleted, {model::TypeKind::Int32});
    for (const model::KeyPart &part : plan.history->allParts) {
        if (indexOfTerm(columns, part.mappedAs) < 0) {
            columns << generatedColumn(*plan.target, part.mappedAs, part.term.type);
            columns.last().id = part.id;
        }
    }
    return columns;
}

PlannedHash plannedHash(const model::Project &project, const Plan &plan, const model::HashKey &key)
{
    // The project's hash rules are for the vault alone: AutomateDV's would give two members of a
    // dimension one key if they differ only in case.
    const bool isOfVault = model::hashKeyOf(project, *plan.owner).term != term::KeyHash;
    PlannedHash hash{columnNamed(plan, key.term, model::hashKeyType(project.settings)),
                     {},
                     isOfVault ? project.settings.hashRules : model::HashRules::Standard};
    if (key.relationship >= 0)
        hash.column.id = model::roleTermId(plan.owner->relationships.at(key.relationship), "hash");
    for (const model::KeyPart &part : key.parts)
        hash.parts << HashedPart{
            plan.sourceColumns.at(indexOfTerm(plan.sourceColumns, part.mappedAs)),
            part.isDependent};
    return hash;
}

QString keySignatureOf(const Plan &plan, const model::HashKey &key)
{
    const PlannedHash &rowKey = plan.history->hashes.constFirst();
    QStringList parts{model::keyOf(plan.history->algorithm), model::keyOf(rowKey.rules)};
    for (const model::KeyPart &part : key.parts) {
        const auto isIt = [&](const HashedPart &hashed) {
            return hashed.column.term == part.mappedAs;
        };
        parts << (part.term.type.isNumber() ? QString("number") : model::keyOf(part.term.type.kind))
              << (part.upperCase ? "upper" : "keep")
              << (std::any_of(rowKey.parts.begin(), rowKey.parts.end(), isIt) ? "drives"
                                                                              : "follows");
    }
    return model::stableHash(parts.join(' '), SignatureLength);
}

std::pair<model::Location, QString> resultViewOf(const Plan &plan, const model::ModelObject &object)
{
    const model::Location location = plan.target->locationIn(
        model::typeOf(object).layer, plan.target->objectName(model::Role::Result, object));
    return {location, generatorOf(*plan.target).pathOf(location)};
}

// A Composite with several sets still has rows when one input is empty, which would delete that
// input's keys. So a load checks each of these.
QList<PlannedParent> unitedInputsOf(const model::Project &project, const Plan &plan)
{
    QList<PlannedParent> inputs;
    QList<model::Id> reached = plan.owner->inputs();
    for (qsizetype index = 0; index < reached.size(); ++index) {
        const model::Ref<model::ModelObject> composite = project.objects.find(reached.at(index));
        if (!composite || !model::typeOf(*composite).has(Trait::Aggregates))
            continue;
        for (const model::DataflowSet &set : composite->sets()) {
            const auto first = project.objects.find(set.sources.value(0).sourceId);
            if (!first || reached.contains(first->id))
                continue;
            reached << first->id;
            const auto [location, relation] = resultViewOf(plan, *first);
            if (composite->sets().size() > 1)
                inputs << PlannedParent{location, relation};
        }
    }
    return inputs;
}

PlannedParent plannedParent(const model::Project &project, const Plan &plan, qsizetype index)
{
    const model::Relationship &relationship = plan.owner->relationships.at(index);
    const model::Ref<model::ModelObject> parent = project.objects.find(relationship.parentId);
    const QString role = model::roleOf(project, relationship);
    const auto [location, relation] = resultViewOf(plan, *parent);
    if (plan.has(Trait::LooksUp)) {
        return {location, relation, plan.history->hashes.constLast().column,
                columnNamed(plan, model::surrogateKeyOf(role), {}),
                quotedTerm(*plan.target, model::surrogateKeyOf(parent->name))};
    }
    const std::pair<QString, QString> names = model::pointerTermsOf(role);
    return {location, relation, columnNamed(plan, names.first, {}),
            columnNamed(plan, names.second, {}), quotedTerm(*plan.target, term::ValidFrom)};
}

void addKeys(const model::Project &project, Plan &plan)
{
    HistoryPlan &history = *plan.history;
    const model::HashKey key = model::hashKeyOf(project, *plan.owner);
    if (history.isKeyed) {
        history.hashes << plannedHash(project, plan, model::rowKeyOf(project, *plan.owner));
        for (const model::KeyPart &part : key.parts)
            history.keyParts << plan.sourceColumns.at(
                indexOfTerm(plan.sourceColumns, part.mappedAs));
    }
    if (plan.has(Trait::DrivingKey)) {
        history.hashes << plannedHash(project, plan, key);
        history.joinedColumns << history.hashes.constLast().column;
    }
    const QList<model::HashKey> roles = model::roleKeysOf(project, *plan.owner);
    for (const model::HashKey &role : roles) {
        history.hashes << plannedHash(project, plan, role);
        if (plan.has(Trait::LooksUp))
            history.lookups << plannedParent(project, plan, role.relationship);
        history.joinedColumns << (plan.has(Trait::LooksUp) ? history.lookups.constLast().column
                                                           : history.hashes.constLast().column);
    }
    for (qsizetype index = 0; index < plan.owner->relationships.size(); ++index) {
        if (model::relationOf(project, *plan.owner, index) == model::Relation::Pointer)
            history.satellites << plannedParent(project, plan, index);
    }
    if (model::keepsHistory(*plan.owner))
        history.keySignature = keySignatureOf(plan, key);
    if (plan.has(Trait::SurrogateKey))
        history.surrogateKey = columnNamed(plan, model::surrogateKeyOf(plan.owner->name), {});
}

QList<Column> &valuesWith(model::Historization historization, HistoryPlan &history)
{
    switch (historization) {
    case model::Historization::Scd0:
        return history.firstValues;
    case model::Historization::Scd1:
        return history.latestValues;
    case model::Historization::Scd2:
        break;
    }
    return history.values;
}

void addValues(Plan &plan)
{
    HistoryPlan &history = *plan.history;
    // These say where a row came from and when, so their change makes no version.
    QStringList ignored{term::SourceSystem, term::IncrementalFilter, term::ValidFrom,
                        term::IsDeleted};
    if (plan.shape.type->hasVersions())
        ignored << term::EffectiveTimestamp;
    for (const Column &column : std::as_const(plan.sourceColumns)) {
        if (ignored.contains(column.term) || indexOfTerm(history.keyParts, column.term) >= 0)
            continue;
        const model::Term *own =
            plan.has(Trait::HistorizesByTerm) ? plan.owner->term(column.term) : nullptr;
        valuesWith(own ? own->historization : model::Historization::Scd2, history) << column;
    }
    if (plan.has(Trait::DrivingKey))
        history.values << history.hashes.at(1).column;
}

QList<PlannedInput> plannedInputs(const model::Project &project, const Plan &plan)
{
    QList<PlannedInput> inputs;
    const auto add = [&](const model::Id &id, InputKind kind) {
        const auto isIt = [&](const PlannedInput &input) {
            return input.id == id && input.kind == kind;
        };
        if (std::none_of(inputs.cbegin(), inputs.cend(), isIt))
            inputs << PlannedInput{id, kind, project.objects.find(id)};
    };
    // Views have no load that could wait for a window, or be blocked.
    if (plan.shape.isVirtual)
        return inputs;
    const QList<model::Ref<model::ModelObject>> read =
        model::behindViews(project, plan.owner->inputs());
    for (const model::Ref<model::ModelObject> &input : read) {
        const bool isWindow =
            model::isStage(*input) && deliversWindows(project, *plan.target, *input);
        add(input->id, isWindow ? InputKind::Window : InputKind::Rows);
    }
    const bool takesKey = !plan.has(Trait::LooksUp) && !plan.has(Trait::PointInTime);
    for (const model::Relationship &relationship : plan.owner->relationships)
        add(relationship.parentId, takesKey ? InputKind::Parent : InputKind::Lookup);
    return inputs;
}

QList<Column> storageColumnsOf(const Plan &plan)
{
    const HistoryPlan &history = *plan.history;
    const model::ObjectType &type = *plan.shape.type;
    QList<Column> columns = plan.resultColumns;
    const auto add = [&](const Column &column) {
        if (indexOfTerm(columns, column.term) < 0)
            columns << column;
    };
    if (type.hasVersions())
        columns.removeAt(indexOfTerm(columns, term::ValidTo));
    // A Fact has the same columns with every strategy, so that its table can go on with another.
    if (type.knowsDeletions()) {
        add(history.hashKey);
        add(generatedColumn(*plan.target, term::Revision, {model::TypeKind::Int64}));
        add(generatedColumn(*plan.target, term::IsDeleted, {model::TypeKind::Int16}));
    }
    if (history.isDated)
        add(generatedColumn(*plan.target, term::OwnValidFrom, model::loadTimestampType()));
    for (const PlannedParent &lookup : history.lookups)
        add(lookup.hash);
    for (const RankColumn &rank : history.ranks)
        add(rank.column);
    const QStringList keys{history.hashKey.term, term::ValidFrom, term::Revision,
                           type.has(Trait::RowPerLoad) ? term::LoadTimestamp : ""};
    for (Column &column : columns)
        column.isKey = column.isDefaultTerm && keys.contains(column.term);
    return columns;
}

QList<Column> errorColumnsOf(const Plan &plan)
{
    return QList{
               plan.loadTimestamp(),
               generatedColumn(*plan.target, term::Reason, {model::TypeKind::String, ReasonLength}),
               rowHashColumn(*plan.target)}
           + plan.sourceColumns;
}

} // namespace

void beginHistory(const model::Project &project, Plan &plan)
{
    const model::ModelObject &object = *plan.owner;
    const QString keyTerm = model::rowKeyOf(project, object).term;
    plan.history = {.strategy = model::strategyOf(object),
                    .hashKey = columnNamed(plan, keyTerm.isEmpty() ? term::KeyHash : keyTerm,
                                           model::hashKeyType(project.settings)),
                    .keyText =
                        generatedColumn(*plan.target, term::KeyText, {model::TypeKind::String}),
                    .algorithm = project.settings.usedHashAlgorithm(),
                    .isKeyed = model::keepsHistory(object) || plan.has(Trait::PointInTime),
                    .allParts = model::keyPartsOf(project, object),
                    .isDated = model::mapsDefaultTerm(object, term::ValidFrom),
                    .hasDeletionFlag = model::mapsDefaultTerm(object, term::IsDeleted),
                    .detectsDeletions = model::detectsDeletions(object)};
    HistoryPlan &history = *plan.history;
    history.allParts.removeIf(
        [&](const model::KeyPart &part) { return part.relationship < 0 && !history.isKeyed; });
    plan.sourceColumns = mappedColumnsOf(project, plan);
    addKeys(project, plan);
    addValues(plan);
    history.inputs = plannedInputs(project, plan);
    if (history.detectsDeletions)
        history.unitedInputs = unitedInputsOf(project, plan);
}

void finishHistory(const model::Project &project, Plan &plan)
{
    refineMappedValues(project, plan);
    HistoryPlan &history = *plan.history;
    if (plan.object(model::Role::Error)) {
        history.errorColumns = errorColumnsOf(plan);
        history.errorColumns.removeIf(
            [](const Column &column) { return column.term == term::BadValue; });
    }
    addRanks(project, plan);
    plan.storageColumns = storageColumnsOf(plan);
    history.references = referencesOf(project, plan);
    if (plan.shape.isVirtual)
        plan.resultColumns = plan.storageColumns;
    for (const PlannedHash &hash : std::as_const(history.hashes))
        history.viewColumns << hash.column;
    if (history.isKeyed)
        history.viewColumns << history.keyText;
    history.viewColumns << plan.sourceColumns;
}

} // namespace generators
