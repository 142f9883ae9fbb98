#include "generators/plan/logorder.h"

#include "generators/plan/sets.h"
#include "model/defaultterms.h"
#include "model/keys.h"
#include "model/logs.h"
#include "model/names.h"
#include "model/sortorder.h"

namespace generators {
namespace {

constexpr int RankHashLength = 8;

// The rows of a Multi-Active Satellite's key are members of one set, whatever their ranks.
bool takesNewestRow(const model::ModelObject &object)
{
    const model::ObjectType &type = model::typeOf(object);
    return (type.hasVersions() && !type.has(model::Trait::MultiActive))
           || model::strategyOf(object) == model::Strategy::Upsert;
}

model::SortKey highestFirst(const QString &term)
{
    return {.term = term, .descending = true};
}

// What puts a log's newest row first: the Stage's sort order, else its filter.
QList<model::SortKey> logOrderOf(const model::ModelObject &stage)
{
    const auto sorted = model::parseSortOrder(stage.properties.value(model::property::SortOrder));
    if (sorted && !sorted->isEmpty())
        return *sorted;
    QList<model::SortKey> keys{highestFirst(model::term::IncrementalFilter)};
    for (const model::Term &term : stage.terms) {
        if (term.partitionFilter)
            keys << highestFirst(term.name);
    }
    return keys;
}

// The name holds what the values mean, so those of another order are never compared.
RankColumn rankColumnOf(const model::Target &target, const model::DataflowSet &set,
                        const model::Term &term, const model::SortKey &key, qsizetype setIndex)
{
    const model::Mapping mapping = set.mappings.value(term.name);
    const QStringList meaning{mapping.sourceTerm, mapping.expression.text,
                              model::keyOf(term.type.kind), key.descending ? "desc" : "asc",
                              QString::number(setIndex)};
    const QString name =
        model::term::RankPrefix + model::stableHash(meaning.join('\n'), RankHashLength);
    return {generatedColumn(target, name, term.type), key.descending,
            key.term == model::term::IncrementalFilter};
}

void addRank(Plan &plan, const RankColumn &rank, qsizetype setIndex, const QString &value)
{
    if (indexOfTerm(plan.sourceColumns, rank.column.term) < 0)
        plan.history->ranks << rank;
    addSetColumn(plan, rank.column, setIndex, value);
}

void addRanksOfStage(const model::Project &project, Plan &plan, qsizetype setIndex,
                     const PlannedSource &source)
{
    const model::Target &target = *plan.target;
    const model::ModelObject &stage = *source.object;
    const QList<model::Term> terms = target.resultTerms(project, stage);
    const QList<model::SortKey> order = logOrderOf(stage);
    for (const model::SortKey &key : order) {
        const model::Term *term = model::findNamed(terms, key.term);
        if (!term)
            continue;
        RankColumn rank = rankColumnOf(target, stage.sets().value(0), *term, key, setIndex);
        const model::PlatformType type = target.typeOf(project, stage, *term);
        rank.column.platformType = type;
        if (type.isComparable && type.comparedAs.isEmpty())
            addRank(plan, rank, setIndex, source.alias + '.' + quotedTerm(target, term->name));
    }
}

void addRankOfOwnFilter(Plan &plan, qsizetype setIndex)
{
    const qsizetype index = indexOfTerm(plan.sourceColumns, model::term::IncrementalFilter);
    const Column filter = plan.sourceColumns.at(index);
    RankColumn rank = rankColumnOf(*plan.target, plan.owner->sets().at(setIndex),
                                   {filter.term, filter.type}, highestFirst(filter.term), setIndex);
    rank.column.platformType = filter.platformType;
    addRank(plan, rank, setIndex, QString(plan.sets.at(setIndex).values.at(index)));
}

} // namespace

void addRanks(const model::Project &project, Plan &plan)
{
    const bool handsThemOn = plan.shape.isVirtual && plan.sets.size() == 1;
    if (!handsThemOn && !takesNewestRow(*plan.owner) && !plan.has(model::Trait::MultiActive))
        return;
    for (qsizetype index = 0; index < plan.sets.size(); ++index) {
        const QList<PlannedSource> sources = plan.sets.at(index).sources;
        const auto isLog = [&](const PlannedSource &source) {
            return source.object
                   && !model::hasOneRowPerKey(project, *plan.owner, plan.owner->sets().at(index),
                                              *source.object);
        };
        for (const PlannedSource &source : sources) {
            if (source.composite) {
                for (const RankColumn &rank : source.composite->history->ranks)
                    addRank(plan, rank, index, source.alias + '.' + rank.column.quoted);
            } else if (source.isWindow && isLog(source)) {
                addRanksOfStage(project, plan, index, source);
            }
        }
        if (plan.increment && !sources.isEmpty() && isLog(sources.constFirst())
            && !readsWindow(plan.sets.at(index)))
            addRankOfOwnFilter(plan, index);
    }
}

QList<QStringList> versionKeysOver(const model::Project &project, const model::ModelObject &stage)
{
    QStringList order;
    const QList<model::SortKey> sortKeys = logOrderOf(stage);
    for (const model::SortKey &key : sortKeys) {
        const model::Term *term = model::findNamed(stage.terms, key.term);
        order << (term ? term->name : key.term);
    }
    QList<QStringList> keys;
    const auto consumers = project.objects.referring(stage.id);
    for (const auto &consumer : consumers) {
        if (!takesNewestRow(*consumer))
            continue;
        QStringList parts;
        const model::HashKey key = model::rowKeyOf(project, *consumer);
        for (const model::KeyPart &part : key.parts)
            parts << part.mappedAs;
        if (model::mapsDefaultTerm(*consumer, model::term::ValidFrom))
            parts << model::term::ValidFrom;
        for (const model::DataflowSet &set : consumer->sets()) {
            QStringList terms;
            for (const QString &part : std::as_const(parts)) {
                const model::MappedTerm mapped =
                    model::mappedTerm(project, set, set.mappings.value(part));
                if (mapped.term && mapped.object && mapped.object->id == stage.id)
                    terms << mapped.term->name;
            }
            if (!terms.isEmpty() && terms.size() == parts.size())
                keys << terms + order;
        }
    }
    std::sort(keys.begin(), keys.end());
    keys.resize(std::unique(keys.begin(), keys.end()) - keys.begin());
    return keys;
}

} // namespace generators
