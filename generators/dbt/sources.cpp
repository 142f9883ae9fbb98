#include "generators/dbt/sources.h"

#include "generators/common/quotedtext.h"
#include "generators/dbt/jinja.h"
#include "generators/plan/increment.h"
#include "generators/plan/memory.h"
#include "model/defaultterms.h"

namespace generators {
namespace {

Column landedColumn(const model::Target &target, const model::SourceSystem &system,
                    const model::SourceTerm &term)
{
    Column column = generatedColumn(target, term.name, term.type);
    column.name = target.landedName(system, term.name);
    column.quoted = generatorOf(target).quoted(column.name);
    return column;
}

// By the Source's id, a column from which a Stage takes a filter that is a date or a timestamp.
QHash<model::Id, Column> clockFiltersOf(const ProjectPlan &plan)
{
    QHash<model::Id, Column> filters;
    for (const PlanOutline &outline : plan.outlines) {
        for (const model::DataflowSet &set : outline.owner->sets()) {
            const model::Mapping *mapping = set.mapping(model::term::IncrementalFilter);
            const model::MappedTerm mapped =
                mapping ? model::mappedTerm(*plan.project, set, *mapping) : model::MappedTerm();
            if (!mapped.system || !mapped.term || mapped.object)
                continue;
            const Column column = landedColumn(*plan.target, *mapped.system, *mapped.term);
            if (followsClock(column))
                filters.insert(mapped.source->id, column);
        }
    }
    return filters;
}

Variables freshnessVariables(const model::Target &target, const Column &filter)
{
    const Generator &generator = generatorOf(target);
    const bool isDate = filter.type.kind == model::TypeKind::Date;
    const QString timestamp = generator.typeFor({model::loadTimestampType()}).sql;
    const QString tomorrow = generator.momentAs(generator.dayAfter(generator.currentUtc()), filter);
    return {{"field", yamlJinjaText(isDate ? "CAST(" + filter.quoted + " AS " + timestamp + ')'
                                           : filter.quoted)},
            {"isDate", isDate},
            {"notInFuture", yamlJinjaText(filter.quoted + " <= " + tomorrow)}};
}

QList<Variables> describedColumns(const model::Target &target, const PlannedSource &source)
{
    QList<Variables> columns;
    for (const model::SourceTerm &term : source.source->terms) {
        if (!term.description.isEmpty() && !term.vanished) {
            columns << Variables{
                {"name", yamlJinjaText(target.landedName(*source.system, term.name))},
                {"description", yamlJinjaText(term.description)}};
        }
    }
    return columns;
}

} // namespace

QList<Variables> sourceVariables(const ProjectPlan &plan)
{
    const model::Target &target = *plan.target;
    QMap<QString, QMap<QString, PlannedSource>> groups;
    for (const PlanOutline &outline : plan.outlines) {
        const QList<model::Id> ids = outline.owner->references();
        for (const model::Id &id : ids) {
            const auto source = plan.project->sources.find(id);
            const auto system = source ? plan.project->systems.find(source->systemId) : nullptr;
            if (!system)
                continue;
            const PlannedSource planned{
                system, source, model::Access::Table, target.locationOf(*system, *source), {}, {}};
            groups[dbtSourceName(target, planned)].insert(dbtName(source->name), planned);
        }
    }
    const QHash<model::Id, Column> filters = clockFiltersOf(plan);
    QList<Variables> sources;
    for (auto group = groups.cbegin(); group != groups.cend(); ++group) {
        QList<Variables> tables;
        for (auto table = group->cbegin(); table != group->cend(); ++table) {
            const auto filter = filters.constFind(table->source->id);
            const QList<Variables> columns = describedColumns(target, *table);
            tables << Variables{{"name", doubleQuoted(table.key())},
                                {"identifier", quotableInYaml(target, table->location.name)},
                                {"description", yamlDescription(table->source->description)},
                                {"freshness", filter == filters.cend()
                                                  ? Variables(false)
                                                  : freshnessVariables(target, *filter)},
                                {"hasColumns", !columns.isEmpty()},
                                {"columns", columns}};
        }
        const model::Location &location = group->first().location;
        sources << Variables{{"name", doubleQuoted(group.key())},
                             {"sourceDatabase", location.database.isEmpty()
                                                    ? QString()
                                                    : quotableInYaml(target, location.database)},
                             {"sourceSchema", quotableInYaml(target, location.schema)},
                             {"tables", tables}};
    }
    return sources;
}

} // namespace generators
