#include "generators/oracle/oracle.h"

#include "generators/common/flyway.h"
#include "generators/common/grants.h"
#include "generators/common/planvariables.h"
#include "generators/common/quotedtext.h"
#include "generators/common/sqlscripts.h"
#include "generators/oracle/oraclechecks.h"
#include "generators/oracle/oraclejobs.h"
#include "generators/oracle/oracleroutines.h"
#include "generators/oracle/oraclescripts.h"
#include "generators/oracle/oraclesql.h"
#include "generators/oracle/physicaldesign.h"
#include "generators/plan/increment.h"
#include "generators/plan/queries.h"
#include "generators/scheduling/jobs.h"
#include "model/objecttype.h"

namespace generators {
namespace {

using model::ObjectKind;
using model::Role;

model::Descriptor oracleDescriptor()
{
    constexpr int MaxNameBytes = 128;
    constexpr int MaxColumns = 1000;
    // Oracle cannot escape a quote in a name, and SQL*Plus would act on the lines of one.
    const QString forbidden = "\"\n\r";
    return {.key = "oracle",
            .title = "Oracle",
            .dialect = model::Dialect::Oracle,
            .names = {.objectCase = model::NameCase::Upper,
                      .columnCase = model::NameCase::Upper,
                      .maxLength = MaxNameBytes,
                      .countsBytes = true,
                      .forbiddenInObjects = forbidden,
                      .forbiddenInColumns = forbidden},
            .maxColumns = MaxColumns,
            .properties = oraclePhysicalProperties(),
            .layouts = {flywayLayout()}};
}

// The source view takes an Auto threshold from the view that shows it.
sql::Query readingIncrementSource(const Plan &plan)
{
    sql::Query query = sourceQuery(plan);
    for (const PlannedSet &set : plan.sets) {
        for (sql::NamedSelects &named : query.with) {
            if (named.name == currentRowName(set.number)) {
                named.selects = {{itemsOf(plan.increment->filterColumns),
                                  {{pathOf(plan, Role::IncrementSource)}},
                                  {incrementRowsOf(*plan.target, plan.dataflowName, set.name)}}};
            }
        }
    }
    return query;
}

// A key in capitals comes in the national character set, which a UNION ALL does not mix with
// that of the stored keys.
void deliverKeysAsStored(const Generator &generator, Plan &plan)
{
    for (const model::KeyPart &part : std::as_const(plan.history->allParts)) {
        const qsizetype index = indexOfTerm(plan.sourceColumns, part.mappedAs);
        const Column &column = plan.sourceColumns.at(index);
        if (!part.upperCase || column.type.kind != model::TypeKind::String)
            continue;
        for (PlannedSet &set : plan.sets)
            set.values[index] = generator.converted(set.values.at(index), nullptr, column);
    }
}

class Oracle final : public ScriptGenerator<OracleSql>
{
public:
    Oracle()
        : ScriptGenerator(oracleDescriptor(), {"oracle"})
    {
    }

    model::ObjectKinds objectsFor(const model::ObjectShape &shape) const override
    {
        model::ObjectKinds objects = Platform::objectsFor(shape);
        if (objects.contains(Role::Loader))
            objects.insert(Role::Loader, ObjectKind::Package);
        if (shape.isIncremental() && shape.management == model::IncrementManagement::Auto
            && shape.type->readsSources())
            objects.insert(Role::IncrementSource, ObjectKind::View);
        return objects;
    }

    void refine(Plan &plan) const override
    {
        constexpr qsizetype LongLine = 200;
        if (plan.history && !plan.shape.isVirtual)
            deliverKeysAsStored(*this, plan);
        if (!plan.deduplication)
            return;
        const QString inOneLine = plan.deduplication->partitionBy.join(", ");
        if (inOneLine.size() > LongLine) {
            plan.deduplication->carriedValues.replaceInStrings(
                inOneLine, plan.deduplication->partitionBy.join(",\n    "));
        }
    }

    QList<model::Finding> check(const Plan &plan) const override
    {
        return checkOracleDataflow(plan) + checkOracleHistory(plan) + checkPhysicalDesign(plan);
    }

    Host host(const model::Target &target) const override { return oracleHost(target); }

    QString routineName(const model::Target & /*target*/, RoutineKind kind) const override
    {
        return model::keyOf(kind).replace('-', '_');
    }

    // Loaders call these two from outside their package. All other calls stay within one.
    QString routinePath(const model::Target &target, RoutineKind kind) const override
    {
        const bool isForLoaders = kind == RoutineKind::BeginLoad || kind == RoutineKind::EndLoad;
        return isForLoaders ? stageObject(target, "STG_LOAD") + '.' + routineName(target, kind)
                            : routineName(target, kind);
    }

    Files inLayout(const ProjectPlan &plan, const QList<GeneratedFile> &files,
                   const Templates &templates) const override
    {
        QList<GeneratedFile> plain = files;
        for (GeneratedFile &file : plain) {
            if (file.deploys)
                file.text = withoutSqlPlus(file.text);
        }
        return flywayFiles(plan, plain, templates, MigrationIs::Statements);
    }

    model::Result<Variables> jobTimes(const model::Target &target,
                                      const model::Timetable &timetable) const override
    {
        return oracleJobTimes(target, timetable);
    }

protected:
    QString textForClients(const GeneratedFile &script) const override
    {
        return safeForSqlPlus(script.text);
    }

    QString asPartOfScript(const QString &script) const override
    {
        return withoutExit(Generator::asPartOfScript(script));
    }

    void addPlanVariables(const Plan &plan, Variables &variables) const override
    {
        variables.set("helpers", oracleHelpers(*plan.target));
        addPhysicalDesign(plan, variables);
        addLayerGrants(plan, variables);
        if (plan.object(Role::IncrementSource))
            variables.set("sourceQuery", printed(plan, readingIncrementSource(plan)));
        QList<Variables> comments;
        QString rounded;
        for (const Column &column : plan.storageColumns) {
            if (column.mayRound)
                rounded += '"' + column.name + '"';
            if (const QString text = commentLiteral(column.description); !text.isEmpty())
                comments << Variables{{"quoted", column.quoted}, {"text", text}};
        }
        variables.set("roundedColumns", rounded.isEmpty() ? QString("NULL") : literal(rounded));
        variables.set("columnComments", comments);
        variables.set("tableComment", commentLiteral(plan.owner->description));
    }

    QList<SharedFile> sharedFiles(const ProjectPlan &plan) const override
    {
        QList<SharedFile> files = sqlScripts(plan, {"helpers", "registry", "runs"}, {"loaders"});
        // The helpers come before `log`, whose tables they create.
        files.swapItemsAt(1, 2);
        return files + jobScripts(plan);
    }

    void addProjectVariables(const ProjectPlan &plan, Variables &variables) const override
    {
        variables.set("helpers", oracleHelpers(*plan.target));
        addGrantVariables(plan,
                          {.onObjects = {{Role::Loader, {"EXECUTE"}}},
                           .onShared = {{"STG_RUN", ObjectKind::Package, {"EXECUTE"}}}},
                          variables);
        variables.set("runPackageString", doubleQuoted(stageObject(*plan.target, "STG_RUN")));
        dropParameterSizes(variables.at("routines"));
        // The load order is the rank, since a View's export does not know an object's place in the
        // whole project. Oracle's cursor loop does not need it to be unique.
        auto loader = variables.at("loaders").items().begin();
        for (const PlanOutline &outline : plan.outlines) {
            if (!outline.loader())
                continue;
            loader->set("loadOrder", outline.rank);
            loader->set("logName", literal(model::shortestName(*outline.owner)));
            ++loader;
        }
    }
};

} // namespace

const Generator &oracle()
{
    static const Oracle generator;
    return generator;
}

} // namespace generators
