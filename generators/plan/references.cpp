#include "generators/plan/references.h"

#include "model/defaultterms.h"
#include "model/names.h"
#include "model/typeproperties.h"

namespace generators {
namespace {

// The terms of its only input from which a set takes these parts; empty if it does anything else.
QStringList inputTermsOf(const model::DataflowSet &set, const QList<model::KeyPart> &parts)
{
    QStringList terms;
    for (const model::KeyPart &part : parts) {
        const model::Mapping *mapping = set.mapping(part.mappedAs);
        if (set.sources.size() != 1 || !mapping || mapping->isExpression() || mapping->nullDefault)
            return {};
        terms << mapping->sourceTerm;
    }
    return terms;
}

// Whether the parent takes every key of this set from the same rows, in the same run.
bool feedsParentToo(const model::Project &project, const model::ModelObject &object,
                    const model::DataflowSet &set, qsizetype index)
{
    const auto parent = project.objects.find(object.relationships.at(index).parentId);
    const auto input = project.objects.find(set.sources.value(0).sourceId);
    if (input == parent)
        return true;
    const auto groupOf = [](const model::ModelObject &each) {
        return model::propertyOf(each, model::property::LoadGroup);
    };
    if (!input || !model::isStage(*input) || model::isVirtual(*input)
        || model::strategyOf(*parent) != model::Strategy::InsertMissing
        || !model::sameName(groupOf(object), groupOf(*parent)))
        return false;
    QList<model::KeyPart> parts = model::hashKeyOf(project, object).parts;
    parts.removeIf([&](const model::KeyPart &part) { return part.relationship != index; });
    const QStringList terms = inputTermsOf(set, parts);
    const QList<model::KeyPart> parentParts = model::hashKeyOf(project, *parent).parts;
    return !terms.isEmpty()
           && std::ranges::any_of(parent->sets(), [&](const model::DataflowSet &other) {
                  return other.filter.isEmpty() && inputTermsOf(other, parentParts) == terms
                         && other.sources.constFirst().sourceId == input->id;
              });
}

} // namespace

QList<PlannedReference> referencesOf(const model::Project &project, const Plan &plan)
{
    const model::ModelObject &object = *plan.owner;
    QList<PlannedReference> references;
    for (qsizetype index = 0; index < object.relationships.size(); ++index) {
        const model::Relation relation = model::relationOf(project, object, index);
        if (relation == model::Relation::Invalid)
            continue;
        const auto parent = project.objects.find(object.relationships.at(index).parentId);
        const QString role = model::roleOf(project, object.relationships.at(index));
        const bool isLookup = relation == model::Relation::Lookup;
        const QString parentTerm = isLookup ? model::surrogateKeyOf(parent->name)
                                            : model::hashKeyOf(project, *parent).term;
        QString term = parentTerm;
        if (isLookup)
            term = model::surrogateKeyOf(role);
        else if (relation == model::Relation::Pointer || plan.has(model::Trait::LinksParents))
            term = role + "_HK";
        const qsizetype column = indexOfTerm(plan.storageColumns, term);
        if (column < 0)
            continue;
        const auto isFed = [&](const model::DataflowSet &set) {
            return feedsParentToo(project, object, set, index);
        };
        references << PlannedReference{
            plan.storageColumns.at(column), plan.target->objectName(model::Role::Storage, *parent),
            generatedColumn(*plan.target, parentTerm, plan.storageColumns.at(column).type),
            relation != model::Relation::Key || std::ranges::all_of(object.sets(), isFed)};
    }
    return references;
}

} // namespace generators
