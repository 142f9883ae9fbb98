#include "generators/snowflake/snowflake.h"

#include "generators/common/bodies.h"
#include "generators/common/flyway.h"
#include "generators/common/grants.h"
#include "generators/common/sqlscripts.h"
#include "generators/common/targetvariables.h"
#include "generators/plan/queries.h"
#include "generators/scheduling/jobs.h"
#include "generators/snowflake/snowflakesql.h"
#include "generators/snowflake/stagedfiles.h"
#include "generators/snowflake/streams.h"
#include "generators/snowflake/tasks.h"
#include "model/platform/variables.h"

#include <QRegularExpression>

namespace generators {
namespace {

using model::ObjectKind;
using model::Role;

model::Descriptor snowflakeDescriptor()
{
    model::Descriptor descriptor = snowflakeSqlDescriptor("snowflake", "Snowflake");
    descriptor.accesses << model::Access::Files;
    descriptor.fileFormats = {model::FileFormat::Delimited, model::FileFormat::JsonLines,
                              model::FileFormat::Parquet};
    descriptor.fileTraits = {model::FileTrait::Gzip, model::FileTrait::TrimmedSpaces,
                             model::FileTrait::NullMarkers, model::FileTrait::NestedColumns};
    descriptor.properties = {useStreamProperty(), warehouseProperty()};
    descriptor.restrictions = {
        {model::property::IncrementManagement,
         "user",
         {model::Access::Files},
         {QT_TRANSLATE_NOOP("Tr", "With files, Snowflake offers only Auto.")}}};
    descriptor.systemVariables << model::variable::fileRoot("@{project}.PUBLIC.FILES/{system}");
    descriptor.layouts = {flywayLayout()};
    return descriptor;
}

Variables snowflakeHelpers(const model::Target &target)
{
    return helperVariables(target, {"STG_FAIL", "STG_FIND_OBJECT", "STG_ALIGN_COLUMNS",
                                    "STG_RETYPE_COLUMN", "STG_ALIGN_STREAM", "STG_ALIGN_TASK",
                                    "STG_PAUSE_TASK", "STG_RESUME_TASK", "STG_PAUSEDTASK",
                                    "STG_BEGIN_RUN", "STG_RUN_LANE", "STG_END_RUN", "STG_RUN_ALL",
                                    "STG_FORMER_RUN_ALL", "STG_BEGIN_GRAPH_RUN",
                                    "STG_END_GRAPH_RUN", "STG_DEPLOYEDLOADER", "STG_KEPTOBJECT"});
}

// A load needs no more than USAGE on what it calls. Deployment needs the caller's session, and
// commands that the owner's rights do not allow.
void addRoutineRights(Variables &routines)
{
    const auto add = [&](std::initializer_list<const char *> names, const char *rights) {
        for (const char *name : names) {
            routines.at(name).set("rights", rights);
            routines.at(name).set("isPartOfLoad", false);
        }
    };
    add({"beginLoad", "endLoad", "beginRun", "loadObject", "loadTask", "endRun", "runObjects"},
        "OWNER");
    add({"upgrade", "adopt", "checkDeployment", "beginDeployment", "finishDeployment", "cleanUp",
         "grantRoles"},
        "CALLER");
    // These run in a loader's transaction, which only the loader may roll back.
    for (const char *name : {"beginLoad", "endLoad"})
        routines.at(name).set("isPartOfLoad", true);
}

// Templates put a body between the lines `$$` and `$$;`. Nothing escapes `$$` in there, so a body
// with such a name becomes an ordinary literal.
QString withSafeBodies(const QString &script)
{
    return withBodiesRespelled(script, "\n$$\n", "\n$$;", [](QString body) {
        if (!body.contains("$$"))
            return QString();
        return QString("\n'\n" + body.replace('\\', "\\\\").replace('\'', "''") + "\n';");
    });
}

// Snowflake CLI takes a backslash before a quote for an escape, and then splits a script wrongly.
QList<model::Finding> checkBackslashes(const Plan &plan)
{
    static const QRegularExpression escape(R"(\\("|\z))");
    QStringList names;
    for (const Column &column : plan.resultColumns)
        names << column.name;
    for (const PlannedObject &object : plan.objects)
        names << object.location.database << object.location.schema << object.name;
    for (const PlannedSet &set : plan.sets) {
        for (const model::Mapping &mapping : plan.modelled(set).mappings)
            names << mapping.sourceTerm;
        for (const PlannedSource &source : set.sources) {
            if (!source.file) {
                names << source.location.database << source.location.schema << source.location.name;
                continue;
            }
            for (const model::SourceTerm &term : source.source->terms)
                names << term.name;
        }
    }
    const QStringList misread = names.filter(escape);
    if (misread.isEmpty())
        return {};
    return {{model::Severity::Error, "name-misread-by-client",
             Tr::tr("Snowflake CLI cannot read the name '%1', which has a backslash at its end or "
                    "before a quote. Rename it, or read the source through a view that does.")
                 .arg(misread.first())}};
}

QList<model::Finding> checkNamesForClients(const Plan &plan)
{
    static const QRegularExpression variable(R"(&[\w{&]|<%)");
    QList<model::Finding> findings;
    for (const Column &column : plan.resultColumns) {
        if (column.name.contains(variable)) {
            findings << model::Finding{
                .severity = model::Severity::Warning,
                .code = "client-variable-in-name",
                .message = Tr::tr("Snowflake CLI takes a part of the name '%1' for a variable. "
                                  "Deploy with --enable-templating NONE, or rename the term.")
                               .arg(column.term),
                .term = column.term};
        }
    }
    const PlannedObject *loader = plan.object(Role::Loader);
    if (loader && generatorOf(*plan.target).quoted(loader->name) != loader->name) {
        findings << model::Finding{
            model::Severity::Warning, "quoted-procedure-name",
            Tr::tr("The name of the loader %1 needs quotes, which Snowflake does not promise to "
                   "support for procedures. Name the Stage with A to Z, digits and _ only.")
                .arg(loader->name)};
    }
    return findings;
}

class Snowflake final : public ScriptGenerator<SnowflakeSql>
{
public:
    Snowflake()
        : ScriptGenerator(snowflakeDescriptor(), {"snowflake"})
    {
    }

    model::ObjectKinds objectsFor(const model::ObjectShape &shape) const override
    {
        model::ObjectKinds objects = Platform::objectsFor(shape);
        if (!shape.isVirtual)
            objects.insert(Role::Task, ObjectKind::Task);
        if (shape.access == model::Access::Files)
            objects.insert(Role::FormatFile, ObjectKind::File);
        else if (usesStream(shape))
            objects.insert(Role::Stream, ObjectKind::Stream);
        return objects;
    }

    void refine(Plan &plan) const override { readFromStream(plan); }

    void adjustLoad(const Plan &plan, Steps &steps) const override
    {
        for (Step &step : steps) {
            if (step.name != loadstep::MarkRange)
                continue;
            const sql::Select current = currentIdOf(plan, plan.sets.at(step.setNumber - 1));
            std::get<sql::Update>(step.statement).where
                << plan.increment->columns.first().quoted + " = " + sql::subquery(current);
            step.comment =
                "No lock keeps out an INSERT, so make sure that the view has read this range.";
        }
    }

    Steps sourceCheck(const Plan &plan) const override
    {
        return SnowflakeSql::sourceCheck(plan) + stagedFileChecks(plan);
    }

    // The file format is an object in the database here.
    bool deploys(const PlannedObject & /*object*/) const override { return true; }

    Host host(const model::Target &target) const override
    {
        return {.target = &target,
                .loaders = stageObject(target, "STG_DEPLOYEDLOADER"),
                .keptObjects = stageObject(target, "STG_KEPTOBJECT"),
                .listedObjects = sql::subquery(sql::Select{
                    {{"entry.VALUE[0]::VARCHAR", "StageId"},
                     {"entry.VALUE[1]::VARCHAR", "ObjectName"},
                     {"entry.VALUE[2]::VARCHAR", "Detail"}},
                    {{"TABLE(FLATTEN(INPUT => PARSE_JSON(" + sql::variable("object_list") + ")))",
                      "entry"}}}),
                .loadsInLanes = true,
                .storesLoaders = true,
                .movableKinds = {ObjectKind::Table, ObjectKind::View, ObjectKind::Procedure}};
    }

    QString routineName(const model::Target & /*target*/, RoutineKind kind) const override
    {
        return "STG_" + model::keyOf(kind).toUpper().replace('-', '_');
    }

    QString slotType(const Slot &slot) const override
    {
        if (!slot.typeSql.isEmpty())
            return slot.typeSql;
        if (slot.type.isInteger())
            return "INTEGER";
        return slot.type.kind == model::TypeKind::String ? "VARCHAR" : "TIMESTAMP_NTZ";
    }

    QString heldName(const QString &variable) const override
    {
        return "IDENTIFIER(:" + variable + ')';
    }

    // One literal, whose line ends are real ones.
    QStringList longText(const QStringList &lines) const override
    {
        QStringList inner;
        for (const QString &line : lines)
            inner << literal(line).sliced(1).chopped(1);
        return ('\'' + inner.join('\n') + '\'').split('\n');
    }

    QList<model::Finding> check(const Plan &plan) const override
    {
        return SnowflakeSql::check(plan) + checkBackslashes(plan) + checkNamesForClients(plan)
               + checkStream(plan) + checkWarehouse(plan) + checkStagedFiles(plan);
    }

    // The clients look for their variables in literals too.
    QString literal(const QString &text) const override
    {
        return SnowflakeSql::literal(text).replace('&', "\\x26").replace("<%", "\\x3c%");
    }

    QString relationOf(const Plan &plan, const PlannedSource &source) const override
    {
        return source.file ? stagedFileQuery(plan, source) : qualified(source.location);
    }

    QString sourceValue(const Plan &plan, const PlannedSource &source,
                        const model::SourceTerm &term, const Column &column) const override
    {
        if (!source.file)
            return SnowflakeSql::sourceValue(plan, source, term, column);
        return converted(source.alias + '.' + quoted(plan.target->columnName(term.name)), &term,
                         column);
    }

    Files inLayout(const ProjectPlan &plan, const QList<GeneratedFile> &files,
                   const Templates &templates) const override
    {
        return flywayFiles(plan, files, templates, MigrationIs::Statements);
    }

    model::Result<Variables> jobTimes(const model::Target &target,
                                      const model::Timetable &timetable) const override
    {
        const QString name = "LC_STG_JOB_" + jobWord(target, timetable.group).toUpper() + "_TASK";
        return Variables{{"task", objectVariables(target, name)}, {"cron", timetable.plainCron()}};
    }

protected:
    QString textForClients(const GeneratedFile &script) const override
    {
        // Only these views hold the user's SQL, whose `$$` are their own.
        const bool isTheirs =
            script.role == model::keyOf(Role::Source) || script.role == model::keyOf(Role::AllRows);
        return isTheirs ? script.text : withSafeBodies(script.text);
    }

    void addPlanVariables(const Plan &plan, Variables &variables) const override
    {
        variables.set("helpers", snowflakeHelpers(*plan.target));
        // A loader without an increment table locks its own table, since its first write comes too
        // late for that.
        variables.set("locksStorage", !plan.increment && (plan.history || plan.deliversWindows()));
        variables.set("firstTimestamp", firstTimestampOf(*plan.target));
        addStreamVariables(plan, variables);
        addTaskVariables(plan, variables);
        variables.set("fileFormatOptions", fileFormatOptions(plan));
        QList<Column> described = plan.storageColumns;
        described.removeIf([](const Column &column) { return column.description.isEmpty(); });
        variables.set("hasColumnComments", !described.isEmpty());
        variables.set("columnComments", columnVariables(*plan.target, described));
    }

    QList<SharedFile> sharedFiles(const ProjectPlan &plan) const override
    {
        QList<SharedFile> files = sqlScripts(plan, {"helpers", "runs"}, {"loaders", "task-graph"});
        // The task graph deploys after the grants, so that loads work even if creating it fails.
        std::stable_partition(files.begin(), files.end(), [](const SharedFile &shared) {
            return shared.file.deploys && shared.file.role != u"task-graph";
        });
        return files + jobScripts(plan);
    }

    void addProjectVariables(const ProjectPlan &plan, Variables &variables) const override
    {
        const model::Location layer = plan.target->stageLocation({});
        const QString schema = qualified({{}, layer.database, layer.schema});
        variables.set("qualifiedSchema", schema);
        variables.set("schemaPrefixLiteral", literal(schema + '.'));
        const QString database = layer.database.isEmpty() ? "" : quoted(layer.database) + '.';
        variables.set("databasePrefix", database);
        variables.set("databasePrefixLiteral", literal(database));
        variables.set("helpers", snowflakeHelpers(*plan.target));
        addRoutineRights(variables.at("routines"));
        addGrantVariables(plan,
                          {.onObjects = {{Role::Loader, {"USAGE"}}},
                           .onShared = {{"STG_RUN_ALL", ObjectKind::Procedure, {"USAGE"}}}},
                          variables);
        addTaskGraphVariables(plan, variables);

        const Rows kept = keptRowsOf(plan);
        variables.set("keptCount", int(kept.size()));
        variables.set("keptBatches", inBatches(*this, kept));
    }
};

} // namespace

const Generator &snowflake()
{
    static const Snowflake generator;
    return generator;
}

} // namespace generators
