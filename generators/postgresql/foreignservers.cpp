#include "generators/postgresql/foreignservers.h"

#include "generators/generator.h"
#include "generators/postgresql/foreigntables.h"
#include "generators/postgresql/postgresqlsyntax.h"
#include "model/platform/variables.h"
#include "model/secrets.h"

#include <libpq-fe.h>

namespace generators {
namespace {

using model::Access;
using SystemRef = model::Ref<model::SourceSystem>;

constexpr auto ForeignServerVariable = "foreign-server";

// Only what may be stored, whatever a project's files hold. Unset if the text does not parse.
std::optional<QMap<QString, QString>> settingsOf(const model::Target &target,
                                                 const model::SourceSystem &system)
{
    // postgres_fdw sets these itself.
    static const QStringList refused{"client_encoding", "fallback_application_name", "replication"};
    const QString text = target.variable(system, model::variable::Connection);
    if (!text.contains('=') && !text.contains("://"))
        return QMap<QString, QString>{{"dbname", text}};
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
        PQconninfoParse(text.toUtf8().constData(), nullptr), PQconninfoFree);
    if (!options)
        return std::nullopt;
    QMap<QString, QString> settings;
    for (const PQconninfoOption *option = options.get(); option->keyword; ++option) {
        const QString key = option->keyword;
        const QString value = QString::fromUtf8(option->val);
        if (!value.isEmpty() && !refused.contains(key)
            && model::unstorableIn(key, value, {}).isEmpty())
            settings.insert(key, value);
    }
    if (!settings.contains("dbname") && !settings.contains("service") && !system.database.isEmpty())
        settings.insert("dbname", system.database);
    return settings;
}

// Those that a Stage reads.
QList<model::Ref<model::Source>> stagedSourcesOf(const model::Project &project,
                                                 const model::SourceSystem &system)
{
    QList<model::Ref<model::Source>> sources = project.sources.referring(system.id);
    sources.removeIf(
        [&](const auto &source) { return project.objects.referring(source->id).isEmpty(); });
    return sources;
}

QList<SystemRef> systemsWith(Access access, const model::Project &project,
                             const model::Target &target)
{
    QList<SystemRef> systems = project.systems.all();
    systems.removeIf([&](const SystemRef &system) {
        return target.accessOf(*system) != access || stagedSourcesOf(project, *system).isEmpty();
    });
    return systems;
}

// Discovered over a connection, and taken to lie in the warehouse's database.
QList<SystemRef> localSystemsOf(const ProjectPlan &plan)
{
    QList<SystemRef> systems = systemsWith(Access::Table, *plan.project, *plan.target);
    systems.removeIf([](const SystemRef &system) {
        return system->origin.kind != model::OriginKind::Postgres || system->database.isEmpty();
    });
    return systems;
}

Variables localSystemVariables(const ProjectPlan &plan, const model::SourceSystem &system)
{
    QStringList tables;
    const QList<model::Ref<model::Source>> sources = stagedSourcesOf(*plan.project, system);
    for (const auto &source : sources)
        tables << generatorOf(*plan.target).pathLiteral(plan.target->locationOf(system, *source));
    return {{"systemLiteral", postgreSqlText(system.name)},
            {"databaseLiteral", postgreSqlText(system.database)},
            {"tables", tables}};
}

// By system: the schema, name and columns of each foreign table.
QHash<QString, QStringList> foreignTableRowsOf(const ProjectPlan &plan)
{
    QHash<QString, QStringList> rows;
    for (const PlanOutline &outline : plan.outlines) {
        if (plan.target->shapeOf(*plan.project, *outline.owner).access != Access::Foreign)
            continue;
        const QList<ForeignTable> tables =
            foreignTablesOf(planFor(*plan.project, *plan.target, outline.owner));
        for (const ForeignTable &table : tables) {
            rows[table.system->name]
                << QString("[%1, %2, %3]")
                       .arg(postgreSqlText(table.remote.schema), postgreSqlText(table.remote.name),
                            postgreSqlText(table.columns.join(", ")));
        }
    }
    return rows;
}

Variables foreignLoginVariables(const model::Target &target, const model::SourceSystem &system,
                                const RemoteLogin &login, const QStringList &tables)
{
    QMap<QString, QString> settings = settingsOf(target, system).value_or(QMap<QString, QString>());
    const QString user = settings.take("user");
    QStringList options;
    for (auto setting = settings.cbegin(); setting != settings.cend(); ++setting)
        options << postgreSqlText(setting.key() + '=' + *setting);
    return {{"systemName", generatorOf(target).commentText(system.name)},
            {"systemLiteral", postgreSqlText(system.name)},
            {"serverLiteral", postgreSqlText(foreignServerOf(target, system))},
            {"options", options.join(", ")},
            {"userLiteral", user.isEmpty() ? "NULL" : postgreSqlText(user)},
            {"passwordVariable", model::passwordVariableOf(system.name)},
            {"passwordTable", login.password.path},
            {"passwordTableCreation", login.password.creation},
            {"refusalLiteral", postgreSqlText(login.refusal)},
            {"tables", tables}};
}

} // namespace

QList<model::VariableSpec> foreignServerVariables()
{
    return {{ForeignServerVariable,
             {QT_TRANSLATE_NOOP("Tr", "The name of its foreign server.")},
             "{system}",
             {Access::Foreign}},
            {model::variable::Connection,
             {QT_TRANSLATE_NOOP("Tr", "How the warehouse's server reaches it, such as "
                                      "'host=db1 dbname=shop user=reader'.")},
             "{connection}",
             {Access::Foreign}}};
}

QString foreignServerOf(const model::Target &target, const model::SourceSystem &system)
{
    return target.sharedName(target.variable(system, ForeignServerVariable));
}

QList<RemoteLogin> foreignLoginsOf(const model::Project &project, const model::Target &target)
{
    QList<RemoteLogin> logins;
    const QList<SystemRef> systems = systemsWith(Access::Foreign, project, target);
    for (const SystemRef &system : systems) {
        const QString table = "pg_temp.stg_password_" + QString::number(logins.size() + 1);
        logins << RemoteLogin{system->name,
                              target.variable(*system, model::variable::Connection),
                              "The login to the source system " + system->name + " was refused",
                              {table, postgreSqlSessionTable(table, {"password text"})}};
    }
    return logins;
}

QList<model::Finding> checkForeignServers(const Plan &plan)
{
    QList<model::Finding> findings;
    const QList<ForeignTable> tables = foreignTablesOf(plan);
    QStringList seen;
    for (const ForeignTable &table : tables) {
        const model::SourceSystem &system = *table.system;
        if (seen.contains(system.name))
            continue;
        seen << system.name;
        if (system.dialect != model::Dialect::PostgreSql) {
            findings << model::Finding{
                .code = "access-not-offered",
                .message = Tr::tr("The access 'foreign' reaches only PostgreSQL, and the source "
                                  "system '%1' has another dialect. Change one of them.")
                               .arg(system.name)};
        } else if (!settingsOf(*plan.target, system)) {
            findings << model::Finding{
                .code = "variable-invalid",
                .message =
                    Tr::tr("The variable %1 cannot be read. Write it like "
                           "'host=db1 dbname=shop user=reader'.")
                        .arg(model::variable::systemKey(system.name, model::variable::Connection))};
        }
    }
    return findings;
}

bool hasSourcesToReach(const ProjectPlan &plan)
{
    return !localSystemsOf(plan).isEmpty()
           || !systemsWith(Access::Foreign, *plan.project, *plan.target).isEmpty();
}

void addSourceSystemVariables(const ProjectPlan &plan, Variables &variables)
{
    QList<Variables> locals;
    const QList<SystemRef> localSystems = localSystemsOf(plan);
    for (const SystemRef &system : localSystems)
        locals << localSystemVariables(plan, *system);
    variables.set("localSystems", locals);

    QList<Variables> servers;
    const QList<RemoteLogin> logins = foreignLoginsOf(*plan.project, *plan.target);
    const auto rows = logins.isEmpty() ? QHash<QString, QStringList>() : foreignTableRowsOf(plan);
    for (const RemoteLogin &login : logins) {
        QStringList tables = rows.value(login.systemName);
        tables.removeDuplicates();
        if (!tables.isEmpty())
            servers << foreignLoginVariables(
                *plan.target, *plan.project->systems.named(login.systemName).constFirst(), login,
                tables);
    }
    variables.set("foreignServers", servers);
    variables.set("hasForeignServers", !servers.isEmpty());
}

} // namespace generators
