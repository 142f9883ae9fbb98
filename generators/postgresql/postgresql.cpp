#include "generators/postgresql/postgresql.h"

#include "generators/common/flyway.h"
#include "generators/common/grants.h"
#include "generators/common/planvariables.h"
#include "generators/common/sqlscripts.h"
#include "generators/plan/copiedvalues.h"
#include "generators/plan/queries.h"
#include "generators/postgresql/filescript.h"
#include "generators/postgresql/filetables.h"
#include "generators/postgresql/foreignservers.h"
#include "generators/postgresql/foreigntables.h"
#include "generators/postgresql/postgresqldialect.h"
#include "generators/postgresql/postgresqlsyntax.h"
#include "generators/postgresql/postgresqltypes.h"
#include "generators/postgresql/scriptsessions.h"
#include "generators/postgresql/systemd.h"
#include "model/platform/filetraits.h"
#include "model/platform/variables.h"

namespace generators {
namespace {

using model::Access;
using model::TypeKind;

model::Descriptor postgreSqlDescriptor()
{
    model::Descriptor descriptor = postgreSqlDialectDescriptor("postgresql", "PostgreSQL");
    descriptor.accesses = {Access::Table, Access::Files, Access::Foreign};
    descriptor.fileFormats = {model::FileFormat::Delimited, model::FileFormat::JsonLines,
                              model::FileFormat::Workbook};
    descriptor.fileTraits = model::allFileTraits();
    descriptor.encodings = {};
    descriptor.systemVariables = foreignServerVariables() << model::variable::fileRoot(".");
    descriptor.layouts = {flywayLayout()};
    return descriptor;
}

// No value of the type lies above it; empty where there is no such value.
QString highestPostgreSqlValue(const model::DataType &type)
{
    if (type.isInteger())
        return "9223372036854775807";
    if (type.isNumber())
        return "'NaN'";
    if (type.kind == TypeKind::Time)
        return "'24:00'";
    return type.isTemporal() ? "'infinity'" : "";
}

// The planner does not know the threshold. It expects a third of the table above an unknown
// value, and reads it all; for a range it expects 0.5 %, and takes the index.
void boundOpenRanges(QList<PlannedSet> &sets, const model::DataType &filterType)
{
    const QString highest = highestPostgreSqlValue(filterType);
    for (PlannedSet &set : sets) {
        for (Branch &branch : set.branches) {
            if (!highest.isEmpty()
                && (branch.kind == Branch::Kind::AboveThreshold
                    || branch.kind == Branch::Kind::AboveLower))
                branch.test += "\n    AND " + set.filterValue + " <= " + highest
                               + " -- a range makes the planner prefer an index";
        }
    }
}

// The type that each copied source column had at its Discovery, unless any value would fit.
QStringList discoveredTypesOf(const Plan &plan)
{
    QStringList pairs;
    const QList<CopiedValue> values = copiedValuesOf(plan);
    for (const CopiedValue &value : values) {
        const Column &column = *value.column;
        if (!model::rounds(column.type) && !column.platformType.sql.contains("varying"))
            continue;
        const QString name = value.source->object
                                 ? plan.target->columnName(value.term->name)
                                 : plan.target->landedName(*value.source->system, value.term->name);
        pairs << '[' + postgreSqlText(name) + ", "
                     + postgreSqlText(postgreSqlType({value.term->type}).sql) + ']';
    }
    pairs.removeDuplicates();
    return pairs;
}

// A Virtual Stage has no loader that could do it.
void checkSourcesInView(Plan &plan)
{
    const QList<ForeignTable> tables = foreignTablesOf(plan);
    for (const ForeignTable &table : tables) {
        for (PlannedSet &set : plan.sets)
            set.filter += (set.filter.isEmpty() ? "" : " AND ") + fitsSource(plan, table);
    }
}

class PostgreSql final : public PostgreSqlDialect, public ClientInputs
{
public:
    PostgreSql()
        : PostgreSqlDialect(postgreSqlDescriptor(), {"postgresql"})
    {
    }

    QStringList statementsOf(const QString &script) const override
    {
        return postgreSqlStatements(script);
    }

    QList<RemoteLogin> remoteLogins(const model::Project &project,
                                    const model::Target &target) const override
    {
        return foreignLoginsOf(project, target);
    }
    QList<FileFeed> fileFeeds(const Plan &plan) const override { return fileFeedsOf(plan); }

    QString relationOf(const Plan &plan, const PlannedSource &source) const override
    {
        if (source.access == Access::Foreign)
            return foreignRelationOf(plan, source);
        return source.file ? fileRelationOf(plan, source) : Generator::relationOf(plan, source);
    }

    QString sourceValue(const Plan &plan, const PlannedSource &source,
                        const model::SourceTerm &term, const Column &column) const override
    {
        return source.file
                   ? converted(source.alias + '.' + fileColumnOf(*plan.target, term), &term, column)
                   : Generator::sourceValue(plan, source, term, column);
    }

    // With the block's label, so that a column of the same name cannot stand in for it.
    QString variableName(const QString &name, const Plan *loader) const override
    {
        if (!loader)
            return name;
        return name == "row_count" ? "loaded_rows" : "this_load." + name;
    }

    QString slotType(const Slot &slot) const override
    {
        return slot.type.kind == TypeKind::String ? "text" : Generator::slotType(slot);
    }

    QString bindMarker(const QString & /*variable*/, qsizetype number) const override
    {
        return '$' + QString::number(number);
    }

    Host host(const model::Target &target) const override
    {
        using model::ObjectKind;
        return {.target = &target,
                .loaders = stageObject(target, "stg_loaders") + "()",
                .keptObjects = stageObject(target, "stg_kept_objects") + "()",
                .listedObjects = sql::subquery(sql::Select{
                    {{"entry ->> 0", "StageId"},
                     {"entry ->> 1", "ObjectName"},
                     {"entry ->> 2", "Detail"}},
                    {{"jsonb_array_elements(CAST(" + sql::variable("object_list") + " AS jsonb))",
                      "entry"}}}),
                .movableKinds = {ObjectKind::Table, ObjectKind::View, ObjectKind::Procedure}};
    }

    QString loaderCall(const Plan &plan, const QString &loadTimestamp,
                       const QString &runId) const override
    {
        return "CALL " + pathOf(plan.object(model::Role::Loader)->location) + '(' + loadTimestamp
               + ", " + runId + ", NULL)";
    }

    void refine(Plan &plan) const override
    {
        if (plan.increment)
            boundOpenRanges(plan.sets, plan.increment->filterColumns.constFirst().type);
        if (plan.shape.isVirtual)
            checkSourcesInView(plan);
    }

    // The catalog tells whether any value needs a look.
    Steps sourceCheck(const Plan &plan) const override
    {
        return discoveredTypesOf(plan).isEmpty() ? Steps() : Steps{step::own(hook::CheckSources)};
    }

    QList<model::Finding> check(const Plan &plan) const override
    {
        return checkForeignServers(plan) + checkFileScript(plan) + PostgreSqlDialect::check(plan);
    }

    Files inLayout(const ProjectPlan &plan, const QList<GeneratedFile> &files,
                   const Templates &templates) const override
    {
        return flywayFiles(plan, files, templates, MigrationIs::Transaction);
    }

    model::Result<Variables> jobTimes(const model::Target &target,
                                      const model::Timetable &timetable) const override
    {
        return systemdTimes(target, timetable);
    }

    Files projectFiles(const ProjectPlan &plan, const QList<GeneratedFile> &ownedFiles,
                       const Templates &templates) const override
    {
        const Files scripts = Generator::projectFiles(plan, ownedFiles, templates);
        const Files units = scripts ? systemdFiles(plan, templates) : scripts;
        return units ? *scripts + *units : units;
    }

protected:
    void addPlanVariables(const Plan &plan, Variables &variables) const override
    {
        variables.set("discoveredTypes", discoveredTypesOf(plan));
        variables.set("foreignTables", foreignTableVariables(plan));
        variables.set("outgrownLiteral", literal(outgrownText()));
        variables.set("readsForeignTables", plan.shape.access == Access::Foreign);
        const PlannedObject *storage = plan.object(model::Role::Storage);
        if (!storage)
            return;
        sql::Query result = resultOf(plan);
        result.selects.first().where << stageObject(*plan.target, "stg_is_in_snapshot") + '('
                                            + pathLiteral(storage->location) + ')';
        variables.set("resultQuery", printed(plan, result));
    }

    QList<SharedFile> sharedFiles(const ProjectPlan &plan) const override
    {
        const bool readsFiles = hasFileStages(plan);
        QList<SharedFile> files = sqlScripts(plan, readsFiles ? QStringList{"deployment", "files"}
                                                              : QStringList{"deployment"});
        if (readsFiles)
            files << SharedFile{"read-files", {.path = "read-files.sql", .role = "read-files"}};
        if (hasSourcesToReach(plan))
            files.prepend(
                {SourcesRole, {.path = "sources.sql", .role = SourcesRole, .deploys = true}});
        return files;
    }

    void addProjectVariables(const ProjectPlan &plan, Variables &variables) const override
    {
        addSourceSystemVariables(plan, variables);
        addFileScriptVariables(plan, variables);
        LoadRights rights = callersLoadRights(*plan.target, {"INSERT", "UPDATE", "DELETE"});
        rights.onStageObjects = {{model::Role::Storage, {"TRUNCATE"}}};
        addGrantVariables(plan, rights, variables);
        variables.set("outgrownLiteral", literal(outgrownText()));
        addScriptSessions(plan, variables);
    }
};

} // namespace

const Generator &postgreSql()
{
    static const PostgreSql generator;
    return generator;
}

} // namespace generators
