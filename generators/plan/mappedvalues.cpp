#include "generators/plan/mappedvalues.h"

#include "generators/generator.h"
#include "generators/plan/hashkey.h"
#include "generators/plan/queries.h"
#include "generators/plan/sets.h"
#include "model/defaultterms.h"

namespace generators {
namespace {

void refineKeys(model::MappedTerms &reads, Plan &plan, qsizetype setIndex)
{
    const Generator &generator = generatorOf(*plan.target);
    const model::DataflowSet &set = plan.owner->sets().at(setIndex);
    const Column badKey = generatedColumn(*plan.target, model::term::BadKey, model::labelType());
    QString cases;
    for (const model::KeyPart &part : std::as_const(plan.history->allParts)) {
        const qsizetype index = indexOfTerm(plan.sourceColumns, part.mappedAs);
        const Column column = plan.sourceColumns.at(index);
        QString &value = plan.sets[setIndex].values[index];
        const model::Mapping mapping = set.mappings.value(column.term);
        const model::SourceTerm *from = reads.of(set, mapping).term;
        const QString raw =
            from ? mapping.alias + '.' + quotedTerm(*plan.target, from->name) : value;
        const bool isText = from && from->type.kind == model::TypeKind::String;
        // An empty text is NULL, also where it is to become a number.
        if (isText && column.type.kind != model::TypeKind::String && !mapping.nullDefault)
            value = generator.converted(generator.trimmedKey(raw, badKey), from, column);
        const QString shown =
            isText ? generator.converted(generator.leftText(raw, badKey.type.size), nullptr, badKey)
                   : generator.converted(raw, from, badKey);
        const QStringList changes = keyChangesOf(plan, raw, from, value, column, part.upperCase);
        for (const QString &change : changes)
            cases += " WHEN " + raw + " IS NOT NULL AND " + change + " THEN " + shown;
        value = keyValueOf(plan, value, column, part.upperCase);
    }
    if (!cases.isEmpty())
        addSetColumn(plan, badKey, setIndex, "CASE" + cases + " END");
}

// Adds a column that names the term whose type would round its value. That happens when the input's
// term has been widened and this one has not.
void addBadValue(model::MappedTerms &reads, Plan &plan, qsizetype setIndex)
{
    const Generator &generator = generatorOf(*plan.target);
    const model::DataflowSet &set = plan.owner->sets().at(setIndex);
    QString cases;
    for (const Column &column : std::as_const(plan.resultColumns)) {
        const model::Mapping mapping = set.mappings.value(column.term);
        const model::SourceTerm *from = reads.of(set, mapping).term;
        if (!from || column.isDefaultTerm || indexOfTerm(plan.history->keyParts, column.term) >= 0
            || !model::rounds(column.type) || !model::isNarrower(column.type, from->type)
            || model::capacityOf(column.type).family != model::capacityOf(from->type).family)
            continue;
        const QString raw = mapping.alias + '.' + quotedTerm(*plan.target, from->name);
        const Column original = generatedColumn(*plan.target, column.term, from->type);
        const model::SourceTerm stored{column.term, column.type};
        const QString back =
            generator.converted(generator.converted(raw, from, column), &stored, original);
        cases += " WHEN " + generator.differs(back, raw, original) + " THEN "
                 + generator.literal(column.term);
    }
    if (cases.isEmpty())
        return;
    const Column name = generatedColumn(*plan.target, model::term::BadValue, model::labelType());
    addSetColumn(plan, name, setIndex, generator.converted("CASE" + cases + " END", nullptr, name));
}

// A cast would give a zoned moment the session's zone.
void refineMoments(model::MappedTerms &reads, Plan &plan, qsizetype setIndex)
{
    const Generator &generator = generatorOf(*plan.target);
    const model::DataflowSet &set = plan.owner->sets().at(setIndex);
    for (qsizetype index = 0; index < plan.sourceColumns.size(); ++index) {
        const Column &column = plan.sourceColumns.at(index);
        const model::Mapping mapping = set.mappings.value(column.term);
        const model::SourceTerm *from = reads.of(set, mapping).term;
        if (!column.isDefaultTerm || !column.id.isEmpty()
            || column.type != model::loadTimestampType() || !from
            || from->type.kind != model::TypeKind::TimestampTz)
            continue;
        const QString text =
            generator.keyText(mapping.alias + '.' + quotedTerm(*plan.target, from->name),
                              generatedColumn(*plan.target, from->name, from->type));
        const model::SourceTerm asText{from->name, {model::TypeKind::String}};
        QString &value = plan.sets[setIndex].values[index];
        value = generator.converted(text, &asText, column);
        if (mapping.nullDefault)
            value = "COALESCE(" + value + ", "
                    + generator.valueLiteral(*mapping.nullDefault, column) + ')';
    }
}

} // namespace

void refineMappedValues(const model::Project &project, Plan &plan)
{
    model::MappedTerms reads(project);
    for (qsizetype index = 0; !plan.shape.isVirtual && index < plan.sets.size(); ++index) {
        refineMoments(reads, plan, index);
        // A start at the end of time becomes NULL, and so a bad row: it would pass for an open end.
        if (plan.history->isDated) {
            QString &start =
                plan.sets[index].values[indexOfTerm(plan.sourceColumns, model::term::ValidFrom)];
            start = "CASE WHEN " + start + " < " + endOfTime(plan) + " THEN " + start + " END";
        }
        if (plan.history->hasDeletionFlag) {
            QString &flag =
                plan.sets[index].values[indexOfTerm(plan.sourceColumns, model::term::IsDeleted)];
            flag = "CASE WHEN " + flag + " <> 0 THEN 1 ELSE 0 END";
        }
        refineKeys(reads, plan, index);
        addBadValue(reads, plan, index);
    }
}

} // namespace generators
