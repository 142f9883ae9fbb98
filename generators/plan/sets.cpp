#include "generators/plan/sets.h"

#include "generators/generator.h"
#include "generators/plan/fingerprint.h"
#include "generators/plan/increment.h"
#include "generators/plan/memory.h"
#include "model/defaultterms.h"
#include "model/dependencies.h"
#include "model/fileproperties.h"
#include "model/names.h"
#include "model/platform/variables.h"
#include "model/sqlnames.h"

namespace generators {
namespace {

// In brackets, so that it binds as one value; a line comment must not swallow the closing one.
QString enclosedSql(const model::Sql &sql, const model::Target &target)
{
    const QString text = sql.on(generatorOf(target).expressionKey(target)).trimmed();
    if (text.isEmpty())
        return {};
    return '(' + text + (text.contains("--") || text.contains("//") ? "\n)" : ")");
}

// The terms that the set names. A word in an expression that only looks like a term is harmless:
// one more column is read.
QList<const model::SourceTerm *> termsRead(const Plan &plan, const model::DataflowSet &set,
                                           const PlannedSource &source)
{
    QSet<QString> names;
    const auto addNamesIn = [&](const model::Sql &sql) {
        const QList<model::SqlName> found =
            model::namesInSql(sql.on(generatorOf(*plan.target).expressionKey(*plan.target)));
        for (const model::SqlName &name : found) {
            if (!set.source(name.qualifier) || model::sameName(name.qualifier, source.alias))
                names << name.name.toCaseFolded();
        }
    };
    addNamesIn(set.filter);
    for (const model::SetSource &joined : set.sources)
        addNamesIn(joined.condition);
    for (const Column &column : plan.sourceColumns) {
        const model::Mapping *mapping = set.mapping(column.term);
        if (mapping && mapping->isExpression())
            addNamesIn(mapping->expression);
        else if (mapping && model::sameName(mapping->alias, source.alias))
            names << mapping->sourceTerm.toCaseFolded();
    }
    QList<const model::SourceTerm *> terms;
    for (const model::SourceTerm &term : source.source->terms) {
        if (!term.vanished && names.contains(term.name.toCaseFolded()))
            terms << &term;
    }
    return terms;
}

// A set that reads one of these terms gets all versions of its input; any other the current ones.
bool readsTimes(const PlannedSource &source)
{
    namespace term = model::term;
    const QStringList times{term::ValidFrom, term::ValidTo, term::IsDeleted, term::PitHashKey,
                            model::surrogateKeyOf(source.object->name)};
    return std::any_of(source.readTerms.begin(), source.readTerms.end(),
                       [&](const model::SourceTerm *read) { return times.contains(read->name); });
}

PlannedSource viewOf(const model::Project &project, const Plan &plan, const model::DataflowSet &set,
                     const model::SetSource &entry)
{
    static const auto noSystem = std::make_shared<const model::SourceSystem>();
    const model::Target &target = *plan.target;
    const model::Ref<model::ModelObject> object = project.objects.find(entry.sourceId);
    const model::ObjectType &type = model::typeOf(*object);
    PlannedSource source{.system = noSystem,
                         .source = model::readableOf(project, object->id),
                         .location = {},
                         .alias = entry.alias,
                         .join = entry.join,
                         .condition = enclosedSql(entry.condition, target),
                         .object = object,
                         .isWindow = deliversWindows(project, target, *object)};
    if (plan.memory || type.hasValidity())
        source.readTerms = termsRead(plan, set, source);
    const bool isCurrent = type.hasValidity() && !readsTimes(source);
    source.location = target.locationIn(
        type.layer,
        target.objectName(isCurrent ? model::Role::Current : model::Role::Result, *object));
    source.relation = generatorOf(target).pathOf(source.location);
    if (source.isWindow && !type.readsSources() && !model::dependsOnItself(project, *object))
        source.composite = std::make_shared<const Plan>(planFor(project, target, object));
    return source;
}

QList<PlannedSource> plannedSources(const model::Project &project, const Plan &plan,
                                    const model::DataflowSet &set)
{
    const model::Target &target = *plan.target;
    QList<PlannedSource> sources;
    for (const model::SetSource &entry : set.sources) {
        if (project.objects.contains(entry.sourceId)) {
            sources << viewOf(project, plan, set, entry);
            continue;
        }
        const auto source = project.sources.find(entry.sourceId);
        const auto system = source ? project.systems.find(source->systemId) : nullptr;
        if (!system)
            continue;
        PlannedSource planned{
            system, source,     target.accessOf(*system), target.locationOf(*system, *source),
            {},     entry.alias};
        if (planned.access == model::Access::Files)
            planned.file = model::fileLayoutOf(*source, *plan.owner);
        planned.join = entry.join;
        planned.condition = enclosedSql(entry.condition, target);
        if (plan.memory || planned.access != model::Access::Table)
            planned.readTerms = termsRead(plan, set, planned);
        planned.relation = generatorOf(target).relationOf(plan, planned);
        sources << planned;
    }
    return sources;
}

qsizetype indexOfAlias(const QList<PlannedSource> &sources, const QString &alias)
{
    const auto found =
        std::find_if(sources.begin(), sources.end(), [&](const PlannedSource &source) {
            return model::sameName(source.alias, alias);
        });
    return found == sources.end() ? -1 : found - sources.begin();
}

// Empty when the mapping names something missing.
QString mappedValue(const Plan &plan, const PlannedSet &set, const model::Mapping &mapping,
                    const Column &column)
{
    const Generator &generator = generatorOf(*plan.target);
    if (mapping.isExpression()) {
        const QString sql = enclosedSql(mapping.expression, *plan.target);
        return sql.isEmpty() ? sql : generator.converted(sql, nullptr, column);
    }
    const qsizetype index = indexOfAlias(set.sources, mapping.alias);
    const model::SourceTerm *term =
        index < 0 ? nullptr : set.sources.at(index).source->term(mapping.sourceTerm);
    if (!term)
        return {};
    const PlannedSource &source = set.sources.at(index);
    return source.object ? generator.converted(
               source.alias + '.' + quotedTerm(*plan.target, term->name), term, column)
                         : generator.sourceValue(plan, source, *term, column);
}

QString columnValue(const Plan &plan, const PlannedSet &planned, const model::DataflowSet &set,
                    const Column &column)
{
    const Generator &generator = generatorOf(*plan.target);
    if (column.isDefaultTerm && column.term == model::term::DataflowSetName)
        return generator.converted(generator.literal(set.name), nullptr, column);
    if (!plan.history && column.isDefaultTerm && !model::isMappableDefaultTerm(column.term)
        && !planned.sources.isEmpty())
        return planned.sources.first().alias + '.' + column.quoted;
    const model::Mapping *mapping = set.mapping(column.term);
    if (!mapping)
        return generator.nullOf(column);
    const QString value = mappedValue(plan, planned, *mapping, column);
    if (!mapping->nullDefault)
        return value.isEmpty() ? generator.nullOf(column) : value;
    const QString fallback = generator.valueLiteral(*mapping->nullDefault, column);
    return value.isEmpty() ? fallback : "COALESCE(" + value + ", " + fallback + ')';
}

void addWindow(const Plan &plan, PlannedSet &planned, const model::DataflowSet &set)
{
    if (!plan.shape.hasFilter)
        return;
    const Column &filter = plan.increment->filterColumns.first();
    planned.filterValue = columnValue(plan, planned, set, filter);
    planned.highestFilterColumn = filter.quoted;
    const model::Mapping *mapping = set.mapping(filter.term);
    if (mapping && !mapping->isExpression()) {
        planned.filterSourceIndex = indexOfAlias(planned.sources, mapping->alias);
        if (planned.filterSourceIndex >= 0)
            planned.filterTerm =
                planned.sources.at(planned.filterSourceIndex).source->term(mapping->sourceTerm);
    }
    // Over a window, a filter only records its highest value: the window is read whole. A PIT
    // needs all its keys, too.
    if (plan.has(model::Trait::PointInTime) || readsWindow(planned))
        return;
    if (plan.memory) {
        planned.filterValue = filter.quoted;
        addMemory(plan, planned);
    }
    planned.readsCurrentRow = plan.memory || plan.object(model::Role::Increment);
    if (planned.readsCurrentRow) {
        planned.branches =
            windowBranches(*plan.target, *plan.increment, {planned.filterValue},
                           currentRowBounds(*plan.target, *plan.increment, planned.number));
    }
}

// An Entity's unknown member exists for look-ups, and must not be loaded as if it were data.
void passOverUnknownMember(const Plan &plan, PlannedSet &set)
{
    const model::Ref<model::ModelObject> first =
        set.sources.isEmpty() ? nullptr : set.sources.constFirst().object;
    if (!first || !model::typeOf(*first).has(model::Trait::SurrogateKey)
        || plan.has(model::Trait::Aggregates))
        return;
    set.filter += (set.filter.isEmpty() ? "" : " AND ") + set.sources.constFirst().alias + '.'
                  + quotedTerm(*plan.target, model::surrogateKeyOf(first->name)) + " <> -1";
}

bool readsColumn(const Plan &plan, const PlannedSet &set, const model::Mapping &mapping)
{
    const QString sql =
        mapping.expression.on(generatorOf(*plan.target).expressionKey(*plan.target));
    const QList<model::SqlName> names = model::namesInSql(sql);
    for (const PlannedSource &source : set.sources) {
        if (std::any_of(names.begin(), names.end(), [&](const model::SqlName &name) {
                return source.source->term(name.name) != nullptr;
            }))
            return true;
    }
    return !mapping.sourceTerm.isEmpty();
}

// Where a term aggregates, the other terms group. Constants do not, which some platforms refuse,
// and nor do default terms.
void addGroups(const Plan &plan, PlannedSet &planned, const model::DataflowSet &set)
{
    const QList<model::Term> &terms = plan.owner->terms;
    if (std::none_of(terms.begin(), terms.end(),
                     [](const model::Term &term) { return term.aggregate && !term.hidden; }))
        return;
    for (qsizetype index = 0; index < plan.sourceColumns.size(); ++index) {
        const Column &column = plan.sourceColumns.at(index);
        const model::Term *own = plan.owner->term(column.term);
        if (!readsColumn(plan, planned, set.mappings.value(column.term)))
            continue;
        if (!own)
            planned.values[index] = "MIN(" + planned.values.at(index) + ')';
        else if (!own->aggregate)
            planned.groupBy << planned.values.at(index);
    }
}

} // namespace

void addSetColumn(Plan &plan, const Column &column, qsizetype setIndex, const QString &value)
{
    if (indexOfTerm(plan.sourceColumns, column.term) < 0) {
        plan.sourceColumns << column;
        for (PlannedSet &set : plan.sets)
            set.values << generatorOf(*plan.target).nullOf(column);
    }
    plan.sets[setIndex].values[indexOfTerm(plan.sourceColumns, column.term)] = value;
}

PlannedSet planSet(const model::Project &project, const Plan &plan, const model::DataflowSet &set,
                   int number)
{
    PlannedSet planned{set.name, number, plannedSources(project, plan, set)};
    for (const Column &column : plan.sourceColumns)
        planned.values << columnValue(plan, planned, set, column);
    planned.filter = enclosedSql(set.filter, *plan.target);
    passOverUnknownMember(plan, planned);
    planned.branches = {Branch{}};
    addGroups(plan, planned, set);
    planned.id = set.id;
    if (plan.increment || plan.history || plan.deliversWindows())
        planned.fingerprint = fingerprintOf(plan, planned, set);
    addPlaces(planned, [&](const PlannedSource &source) {
        if (source.access == model::Access::Foreign)
            return plan.target->variable(*source.system, model::variable::Connection);
        return source.access == model::Access::Jdbc
                   ? plan.target->variable(*source.system, "jdbc-url")
                   : QString();
    });
    if (plan.increment)
        addWindow(plan, planned, set);
    return planned;
}

} // namespace generators
