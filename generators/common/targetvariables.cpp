#include "generators/common/targetvariables.h"

#include "generators/common/sharedtables.h"
#include "generators/common/stepvariables.h"
#include "generators/generator.h"
#include "generators/plan/memory.h"
#include "model/defaultterms.h"

namespace generators {
namespace {

Variables locatedVariables(const model::Target &target, const model::Location &location)
{
    const Generator &generator = generatorOf(target);
    return {{"name", generator.commentText(location.name)},
            {"quoted", generator.quoted(location.name)},
            {"qualified", generator.pathOf(location)},
            {"literal", generator.literal(location.name)},
            {"qualifiedLiteral", generator.pathLiteral(location)},
            {"schemaLiteral", generator.literal(location.schema)}};
}

} // namespace

Variables objectVariables(const model::Target &target, const QString &name)
{
    return locatedVariables(target, target.stageLocation(name));
}

Variables objectVariables(const model::Target &target, const PlannedObject &object)
{
    const Generator &generator = generatorOf(target);
    Variables variables = locatedVariables(target, object.location);
    variables.set("role", model::keyOf(object.role));
    variables.set("kind", model::keyOf(object.kind));
    variables.set("roleLiteral", generator.literal(model::keyOf(object.role)));

    return variables;
}

Variables ownerVariables(const model::Target &target, const model::ModelObject &owner)
{
    const Generator &generator = generatorOf(target);
    return {{"name", generator.commentText(owner.name)},
            {"literal", generator.literal(owner.name)},
            {"type", model::typeOf(owner).title.source},
            {"id", generator.commentText(owner.id)},
            {"idLiteral", generator.literal(owner.id)},
            {"description", generator.commentText(owner.description)},
            {"descriptionLiteral",
             owner.description.isEmpty() ? QString() : generator.literal(owner.description)},
            {"loadGroupLiteral",
             generator.literal(owner.properties.value(model::property::LoadGroup))}};
}

QList<Variables> columnVariables(const model::Target &target, const QList<Column> &columns)
{
    const Generator &generator = generatorOf(target);
    QList<Variables> items;
    items.reserve(columns.size());
    for (const Column &column : columns) {
        items << Variables{
            {"quoted", column.quoted},
            {"type", column.platformType.sql},
            {"literal", generator.literal(column.name)},
            {"typeLiteral", generator.literal(column.platformType.sql)},
            {"comparable", generator.comparable(column)},
            {"isLoadTimestamp", column.isDefaultTerm && column.term == model::term::LoadTimestamp},
            {"isFilter", column.isDefaultTerm && column.term == model::term::IncrementalFilter},
            {"isIncrementId", column.isDefaultTerm && column.term == model::term::IncrementId},
            {"businessKey", column.businessKey},
            {"isKey", column.isKey},
            {"mayRound", column.mayRound},
            {"givesUpValues", holdsFilterValues(column)},
            {"descriptionLiteral",
             column.description.isEmpty() ? QString() : generator.literal(column.description)}};
    }
    return items;
}

Variables jsonText(const model::Target &target, const Rows &rows)
{
    return Variables::lines(generatorOf(target).longText(jsonLinesOf(rows)));
}

Variables targetVariables(const model::Target &target)
{
    namespace term = model::term;
    const Generator &generator = generatorOf(target);
    const auto nameVariables = [&](const QString &name) {
        return Variables{{"name", generator.commentText(name)},
                         {"quoted", generator.quoted(name)},
                         {"literal", generator.literal(name)}};
    };
    Variables terms;
    for (const char *name :
         {term::LoadTimestamp, term::IncrementalFilter, term::IncrementId, term::DataflowName,
          term::DataflowSetName, term::LowerThreshold, term::UpperThreshold,
          term::IncrementLoadStatus, term::RowNumber, term::RowHash}) {
        terms.set(name, quotedTerm(target, name));
    }
    Variables variables{{"project", nameVariables(target.projectName())},
                        {"database", nameVariables(target.stageLocation({}).database)},
                        {"schema", nameVariables(target.stageLocation({}).schema)},
                        {"currentUtc", generator.currentUtc()},
                        {"routineNames", routineNameVariables(target)},
                        {"terms", terms}};
    variables.at("project").set("idLiteral", generator.literal(target.projectId()));
    addSharedTables(variables, target);
    return variables;
}

} // namespace generators
