#include "generators/common/planvariables.h"
#include "generators/plan/copiedvalues.h"
#include "generators/plan/queries.h"
#include "generators/routines/load.h"
#include "generators/scheduling/jobs.h"
#include "generators/tsql/procedures.h"
#include "generators/tsql/sqlserver/agentjobs.h"
#include "generators/tsql/sqlserver/filechecks.h"
#include "generators/tsql/sqlserver/openquery.h"
#include "generators/tsql/sqlserver/rawdata.h"
#include "generators/tsql/sqlserver/windowvariables.h"
#include "generators/tsql/transactsql.h"
#include "generators/tsql/tsqltypes.h"
#include "model/defaultterms.h"
#include "model/platform/variables.h"

namespace generators {
namespace {

using model::Access;
using model::Role;

model::Descriptor sqlServerDescriptor()
{
    namespace variable = model::variable;
    const model::PropertySpec collation{
        CollationProperty,
        {QT_TRANSLATE_NOOP("Tr", "Collation")},
        {QT_TRANSLATE_NOOP(
            "Tr", "The collation whose code page the files have. SQL Server on Linux needs it.")},
        model::PropertyKind::Text,
        {},
        {Access::Files}};
    const model::PropertySpec batchSize{
        BatchSizeProperty,
        {QT_TRANSLATE_NOOP("Tr", "Batch Size")},
        {QT_TRANSLATE_NOOP(
            "Tr", "How many rows BULK INSERT takes at a time. Unset, it takes the whole file.")},
        model::PropertyKind::Number,
        {},
        {Access::Files}};
    const model::VariableSpec formatFileRoot{
        FormatFileRootVariable,
        {QT_TRANSLATE_NOOP("Tr", "The folder on the server to which you copy the format files.")},
        R"(C:\Data\format-files)"};
    const model::VariableSpec linkedServer{
        variable::Server,
        {QT_TRANSLATE_NOOP("Tr", "The name of its linked server.")},
        "{system}",
        {Access::OpenQuery}};
    return {.key = "sqlserver",
            .title = "Microsoft SQL Server",
            .dialect = model::Dialect::SqlServer,
            .accesses = {Access::Table, Access::Files, Access::OpenQuery},
            .fileFormats = {model::FileFormat::Delimited},
            .fileTraits = {model::FileTrait::NullMarkers},
            .defaultSourceSchema = "dbo",
            .properties = {collation, batchSize},
            .variables = {variable::stageServer("localhost"), variable::stageDatabase(),
                          formatFileRoot, serverTimeZoneVariable()},
            .systemVariables = {variable::sourceDatabase(), variable::fileRoot(R"(C:\Data)"),
                                linkedServer}};
}

// Whether a source column has the Stage column's neutral type, and yet would behave differently.
bool differsInNativeType(const PlannedSource &source, const model::SourceTerm &term,
                         const Column &column)
{
    static const QSet<QString> unlikeTheirTwins{"datetime", "text", "ntext", "image", "json"};
    // The provider chooses the type of a remote column.
    if (source.access == Access::OpenQuery)
        return !isCharacterType(column.platformType.sql)
               && column.term != model::term::IncrementalFilter;
    if (source.system->dialect != model::Dialect::SqlServer)
        return false;
    // A view cannot give XML that is typed by a schema collection of another database.
    return term.nativeType == u"xml"
           || (!column.platformType.isNative && unlikeTheirTwins.contains(term.nativeType));
}

bool hasCodePage(const Column &column)
{
    const QStringView name = baseTypeName(column.platformType.sql);
    return name == u"char" || name == u"varchar";
}

// Beside rounding, a character that the database's code page lacks would become a question mark.
QString changesOnSqlServer(const Column &column)
{
    if (!hasCodePage(column))
        return changesAs(column.quoted, column.platformType.sql);
    return QString("CAST(CAST(%1 COLLATE DATABASE_DEFAULT AS varchar(max)) AS nvarchar(max)) "
                   "<> CAST(%1 AS nvarchar(max)) COLLATE Latin1_General_BIN2")
        .arg(column.quoted);
}

// It counts the rows of the last view, and cannot be made while that reads a dropped column.
void deployRawDataLoaderAfterViews(QList<PlannedObject> &objects)
{
    const auto placeOf = [&](Role role) {
        return std::find_if(objects.cbegin(), objects.cend(),
                            [&](const PlannedObject &object) { return object.role == role; })
               - objects.cbegin();
    };
    if (const qsizetype place = placeOf(Role::RawDataLoader); place < objects.size())
        objects.move(place, std::min(placeOf(Role::Loader), placeOf(Role::Result)) - 1);
}

// Without a table of its own, a Stage has the timestamp of its raw data, or of the moment.
sql::Select resultWithoutTable(const Plan &plan)
{
    sql::Select result = resultOf(plan).selects.constFirst();
    const Column &timestamp = plan.loadTimestamp();
    sql::Expr &value = result.items.first().value;
    if (plan.object(Role::RawData))
        value =
            "(SELECT TOP (1) " + timestamp.quoted + " FROM " + pathOf(plan, Role::RawData) + ')';
    else
        value = "CAST(" + value + " AS " + timestamp.platformType.sql + ")";
    return result;
}

class SqlServer final : public TransactSql
{
public:
    SqlServer()
        : TransactSql(sqlServerDescriptor(), "tsql/sqlserver", "nvarchar")
    {
    }

    model::PlatformType typeFor(const model::TypeRequest &request) const override
    {
        return sqlServerType(request);
    }

    model::ObjectKinds objectsFor(const model::ObjectShape &shape) const override
    {
        model::ObjectKinds objects = TransactSql::objectsFor(shape);
        if (shape.access != Access::Files)
            return objects;
        objects.insert(Role::FormatFile, model::ObjectKind::File);
        objects.insert(Role::RawData, model::ObjectKind::Table);
        objects.insert(Role::RawDataLoader, model::ObjectKind::Procedure);
        if (!shape.isIncremental()) {
            objects.remove(Role::Storage);
            objects.remove(Role::Loader);
        }
        return objects;
    }

    QString currentUtc() const override { return "SYSUTCDATETIME()"; }
    bool deletesThroughQueries() const override { return true; }

    Host host(const model::Target &target) const override
    {
        using model::ObjectKind;
        return transactSqlHost(target,
                               {ObjectKind::Table, ObjectKind::View, ObjectKind::Procedure});
    }

    void refine(Plan &plan) const override
    {
        TransactSql::refine(plan);
        fitMemoryToLoader(plan);
        deployRawDataLoaderAfterViews(plan.objects);
    }

    void adjustLoad(const Plan &plan, Steps &steps) const override
    {
        for (Step &step : steps) {
            if (step.name != loadstep::Fill)
                continue;
            sql::Insert fill = fillOf(plan, filledFrom(plan));
            fill.table += " WITH (TABLOCK)";
            fill.rows.with = ownRowsOf(plan);
            step.statement = fill;
        }
    }

    QString relationOf(const Plan &plan, const PlannedSource &source) const override
    {
        if (source.access == Access::OpenQuery)
            return openQueryOf(plan, source);
        if (const PlannedObject *rawData = plan.object(Role::RawData); rawData && source.file)
            return stageObject(*plan.target, rawData->name);
        return TransactSql::relationOf(plan, source);
    }

    QString sourceValue(const Plan &plan, const PlannedSource &source,
                        const model::SourceTerm &term, const Column &column) const override
    {
        const QString name = source.file ? rawColumnName(*plan.target, term.name)
                                         : plan.target->landedName(*source.system, term.name);
        const bool needsCast =
            term.type == column.type && differsInNativeType(source, term, column);
        const QString value = source.alias + '.' + quoted(name);
        if (!needsCast)
            return inOwnCollation(plan, converted(value, &term, column), column);
        if (staysUnrounded(&term, column))
            return "COALESCE(" + value + ", " + nullOf(column) + ')';
        return inOwnCollation(plan, "CAST(" + value + " AS " + column.platformType.sql + ')',
                              column);
    }

    // Remote rows are checked in their fetched copy, so that none is read twice. An incremental
    // loader checks them while it fetches.
    Steps sourceCheck(const Plan &plan) const override
    {
        const bool isRemote = readsLinkedServer(plan);
        QList<CopiedValue> values = roundableValuesOf(plan);
        const QList<CopiedValue> copied = copiedValuesOf(plan);
        std::copy_if(copied.begin(), copied.end(), std::back_inserter(values),
                     [](const CopiedValue &value) { return hasCodePage(*value.column); });
        if (values.isEmpty() || (isRemote && plan.increment))
            return {};
        const QString rows = isRemote ? filledFrom(plan) : generators::pathOf(plan, Role::Source);
        return failureOn(outgrownValueIn(plan, rows, values, changesOnSqlServer));
    }

    QList<model::Finding> check(const Plan &plan) const override
    {
        QList<model::Finding> findings = TransactSql::check(plan) + checkOpenQueries(plan);
        if (const PlannedSource *source = fileSourceOf(plan)) {
            findings << checkBulkInsert(plan, *source);
            if (!plan.object(Role::Storage))
                findings << checkRowSize(rawDataColumns(plan, *source->source));
        }
        return findings;
    }

    model::Result<Variables> jobTimes(const model::Target &target,
                                      const model::Timetable &timetable) const override
    {
        return agentTimes(target, timetable);
    }

protected:
    void place(const Plan &plan, const PlannedObject &object, GeneratedFile &file) const override
    {
        TransactSql::place(plan, object, file);
        if (object.role == Role::FormatFile) {
            file.path = FormatFileFolder + ('/' + formatFileName(object));
            file.language = Language::Text;
        }
    }

    void addPlanVariables(const Plan &plan, Variables &variables) const override
    {
        TransactSql::addPlanVariables(plan, variables);
        addWindowVariables(plan, variables);
        addRawDataVariables(plan, variables);
        if (!plan.object(Role::Storage))
            variables.set("resultQuery", printed(plan, sql::Query(resultWithoutTable(plan))));
    }

    QList<SharedFile> sharedFiles(const ProjectPlan &plan) const override
    {
        return TransactSql::sharedFiles(plan) + jobScripts(plan);
    }

    void addProjectVariables(const ProjectPlan &plan, Variables &variables) const override
    {
        TransactSql::addProjectVariables(plan, variables);
        variables.set("deployedJobs", objectVariables(*plan.target, "STG_DeployedJob"));
        variables.set("runJob", objectVariables(*plan.target, "STG_RunJob"));
        variables.set("hasFormatFiles", std::any_of(plan.outlines.begin(), plan.outlines.end(),
                                                    [](const PlanOutline &outline) {
                                                        return outline.object(Role::FormatFile)
                                                               != nullptr;
                                                    }));
        variables.set("formatFileRoot",
                      plan.target->variable(FormatFileRootVariable).simplified().remove('`'));
    }
};

} // namespace

const Generator &sqlServer()
{
    static const SqlServer generator;
    return generator;
}

} // namespace generators
