#include "app/runtime/sandbox/sandbox.h"

#include "app/runtime/connections/sqlitecatalog.h"
#include "app/runtime/connections/transaction.h"
#include "app/runtime/sandbox/previousresults.h"
#include "app/runtime/sandbox/sandboxcalls.h"
#include "app/runtime/sandbox/scripts.h"
#include "app/runtime/sandbox/sourcecopy.h"
#include "app/runtime/sandbox/traces.h"
#include "app/runtime/sandbox/values/extensions.h"
#include "generators/plan/fingerprint.h"
#include "generators/sqlite/loader.h"
#include "generators/sqlite/sqlite.h"
#include "model/dependencies.h"
#include "model/editing/lookup.h"
#include "model/objecttype.h"
#include "model/storage/diskfiles.h"
#include "model/storage/projectfolder.h"
#include "model/validation/checks.h"

#include <QDir>
#include <QFile>

namespace runtime {
namespace {

using generators::Plan;

constexpr auto SandboxSchemaName = "stg";
// The sandbox can be made again at any time, so it does not wait for the disk. The old way of
// renaming leaves views alone, and they are replaced anyway.
constexpr auto SandboxSettings = "PRAGMA synchronous = OFF; PRAGMA secure_delete = OFF; "
                                 "PRAGMA cache_size = -16000; PRAGMA legacy_alter_table = ON";

// Only the access, because the other variables say where things lie on the real platform.
model::Environment sandboxEnvironment(const model::Environment &environment)
{
    model::Environment reduced = environment;
    reduced.variables.removeIf(
        [](QMap<QString, QString>::iterator entry) { return !entry.key().endsWith(".access"); });
    const QList<model::Layer> layers = model::allValues<model::Layer>();
    for (const model::Layer layer : layers)
        reduced.variables.insert(model::schemaVariableOf(layer), SandboxSchemaName);
    return reduced;
}

// As the target has them, and by default.
QStringList layerSchemasOf(const model::Project &project, const model::Target &target)
{
    const model::Target plain(project.settings, generators::sqlite(), {});
    QStringList schemas;
    const QList<model::Layer> layers = model::allValues<model::Layer>();
    for (const model::Layer layer : layers)
        schemas << target.schemaOf(layer) << plain.schemaOf(layer);
    schemas.removeAll(SandboxSchemaName);
    return schemas;
}

bool hasPartitionFilter(const model::ModelObject &object)
{
    return std::any_of(object.terms.begin(), object.terms.end(),
                       [](const model::Term &term) { return term.partitionFilter; });
}

// Where its rows come from. A path counts from the project, which may move.
QString originOf(const generators::PlannedSource &source, const QDir &projectFolder)
{
    const model::Origin &origin = source.system->origin;
    if (source.source->file)
        return "file:" + projectFolder.relativeFilePath(source.source->file->localPath);
    if (origin.kind == model::OriginKind::Sqlite)
        return "file:" + projectFolder.relativeFilePath(origin.paths.value(0));
    return "connection:" + origin.connection + '\n'
           + (origin.connection.isEmpty() ? QString() : source.system->database);
}

} // namespace

QString Sandbox::pathIn(const QString &projectPath)
{
    return model::localFolderOf(projectPath) + "/sandbox.sqlite";
}

model::Result<std::unique_ptr<Sandbox>> Sandbox::open(const QString &projectPath,
                                                      const model::Project &project,
                                                      const model::Target &target)
{
    if (const auto folder = model::makeLocalFolder(projectPath); !folder)
        return folder.error();
    if (const model::Status inside =
            model::storage::checkLink(pathIn(projectPath), model::localFolderOf(projectPath));
        !inside)
        return inside.error();
    auto connection = SqliteConnection::openForWriting(pathIn(projectPath), SandboxSchemaName);
    if (!connection)
        return connection.error();
    addSandboxExtensions((*connection)->handle());
    auto sandbox = std::make_unique<Sandbox>(projectPath, project, target, std::move(*connection));
    model::Status status = readSqliteCatalog(*sandbox->m_connection);
    if (status)
        status = sandbox->m_connection->execute(SandboxSettings);
    if (status)
        status = sandbox->m_deployer.createSharedTables();
    if (!status) {
        return model::Error{Tr::tr("The sandbox cannot be opened: %1").arg(status.error().message),
                            pathIn(projectPath)};
    }
    std::ignore = wipeTraces(*sandbox->m_connection, project);
    return sandbox;
}

model::Status Sandbox::remove(const QString &projectPath)
{
    for (const char *suffix : {"", "-journal"}) {
        QFile file(pathIn(projectPath) + suffix);
        if (file.exists() && !file.remove())
            return model::Error{file.errorString(), file.fileName()};
    }
    return {};
}

Sandbox::Sandbox(const QString &projectPath, const model::Project &project,
                 const model::Target &target, std::unique_ptr<SqliteConnection> connection)
    : StageLayer(withSandboxCalls(project))
    , m_projectPath(QDir(projectPath).canonicalPath())
    , m_target(project.settings, generators::sqlite(), sandboxEnvironment(target.environment()))
    , m_trackingTarget(project.settings, generators::sqliteTrackingFiles(), m_target.environment())
    , m_platformTracksFiles(target.descriptor().tracksFiles)
    , m_templates(generators::sqlite().templates(project.settings))
    , m_connection(std::move(connection))
    , m_deployer(*m_connection, this->project(), m_target)
    , m_layerSchemas(layerSchemasOf(project, target))
    , m_loading(*m_connection, {&m_target})
    , m_sourceRows(projectPath)
{
    m_loading.setHook(generators::hook::Leave, [](const generators::Step &, Frame &frame) {
        frame.hasLeft = true;
        return model::Status();
    });
}

Plan Sandbox::planOf(const model::Ref<model::ModelObject> &stage) const
{
    const ModelObjects involved = withAncestors({stage});
    const bool tracksFiles =
        m_platformTracksFiles
        || std::any_of(involved.begin(), involved.end(),
                       [](const auto &object) { return hasPartitionFilter(*object); });
    // The caller's may be from before withSandboxCalls().
    const model::Ref<model::ModelObject> own = project().objects.find(stage->id);
    Plan plan = generators::planFor(project(), tracksFiles ? m_trackingTarget : m_target,
                                    own ? own : stage);
    for (generators::PlannedSet &set : plan.sets) {
        generators::addPlaces(set, [&](const generators::PlannedSource &source) {
            return originOf(source, m_projectPath);
        });
    }
    return plan;
}

ModelObjects Sandbox::withAncestors(const ModelObjects &objects) const
{
    ModelObjects all = objects;
    const QList<model::Id> ancestors = model::ancestorsOf(project(), model::idsOf(objects));
    for (const model::Id &id : ancestors)
        all << project().objects.find(id);
    const QList<model::RankedObject> ranked = model::inDependencyOrder(project(), all);
    all.clear();
    for (const model::RankedObject &entry : ranked)
        all << entry.object;
    return all;
}

model::Status Sandbox::check(const Plan &plan) const
{
    QList<model::Finding> findings =
        model::checkObject(project(), *plan.target, *plan.owner).findings();
    // What only a platform offers, such as a stream or a tablespace, means nothing here.
    findings.removeIf(
        [](const model::Finding &finding) { return finding.code == "property-not-offered"; });
    if (!model::hasErrors(findings))
        findings = generators::generatorOf(*plan.target).check(plan);
    QStringList errors;
    for (const model::Finding &finding : std::as_const(findings)) {
        if (finding.severity == model::Severity::Error)
            errors << finding.message;
    }
    return errors.isEmpty() ? model::Status() : model::Error{errors.join('\n')};
}

model::Result<Deployable> Sandbox::deployableOf(const model::Ref<model::ModelObject> &object)
{
    const Plan plan = planOf(object);
    model::Status valid = check(plan);
    if (valid)
        valid = m_deployer.checkNames(plan);
    const generators::Files files =
        valid ? generators::generatorOf(*plan.target).ownedFiles(plan, m_templates) : valid.error();
    if (!files)
        return files.error();
    return Deployable{plan, *files};
}

model::Status Sandbox::deploy(const model::Progress &progress)
{
    return deployWhole(project().objects.all(), progress);
}

model::Status Sandbox::deployWhole(const ModelObjects &objects, const model::Progress &progress)
{
    QList<Deployable> batch;
    const ModelObjects involved = withAncestors(objects);
    for (const model::Ref<model::ModelObject> &object : involved) {
        if (progress.isCancelled())
            return model::Progress::cancellation();
        const model::Result<Deployable> deployable = deployableOf(object);
        if (!deployable)
            return model::Error{deployable.error().toString(), {}, 0, model::shortestName(*object)};
        batch << *deployable;
    }
    return deployTogether(batch, progress);
}

model::Status Sandbox::prepareRun(const ModelObjects &objects, const model::Progress &progress)
{
    QList<Deployable> batch;
    QSet<model::Id> invalid;
    const ModelObjects involved = withAncestors(objects);
    for (const model::Ref<model::ModelObject> &object : involved) {
        if (progress.isCancelled())
            return {};
        const model::Result<Deployable> deployable = deployableOf(object);
        const QList<model::Id> needed = object->references();
        if (deployable && !invalid.intersects({needed.begin(), needed.end()}))
            batch << *deployable;
        else
            invalid << object->id;
    }
    if (deployTogether(batch, progress) || progress.isCancelled())
        return {};
    if (model::Status harmless = m_deployer.checkHistory(batch); !harmless)
        return harmless;
    // One by one, so that an object which SQLite refuses does not stop the others.
    for (const Deployable &deployable : std::as_const(batch)) {
        if (!progress.isCancelled())
            std::ignore = prepare(deployable.plan);
    }
    return {};
}

model::Status Sandbox::prepare(const Plan &plan)
{
    if (m_deployed.contains(plan.owner->id))
        return {};
    model::Status status = deployWhole({plan.owner}, {});
    if (!status && status.error().object == model::shortestName(*plan.owner))
        return model::Error{status.error().message};
    return status;
}

model::Status Sandbox::deployTogether(const QList<Deployable> &objects,
                                      const model::Progress &progress)
{
    const model::Result<QList<Notice>> notices = m_deployer.deploy(objects, progress);
    if (!notices)
        return notices.error();
    std::ignore = wipeTraces(*m_connection, project());
    for (const Notice &notice : *notices)
        addNotice(notice);
    for (const Deployable &deployable : objects)
        m_deployed << deployable.plan.owner->id;
    return {};
}

QString Sandbox::selectValues(const QStringList &columns, const QStringList &rows) const
{
    return "WITH listed (" + columns.join(", ") + ") AS (VALUES " + rows.join(",\n")
           + ") SELECT * FROM listed";
}

model::Status Sandbox::copySources(const Plan &plan, Copies &made, const model::Progress &progress)
{
    for (const generators::PlannedSet &set : plan.sets) {
        for (const generators::PlannedSource &source : set.sources) {
            if (source.object) {
                // A Virtual Stage shows what its Sources hold now.
                const bool isVirtual = m_target.shapeOf(project(), *source.object).isVirtual;
                if (model::Status copied = isVirtual
                                               ? copySources(planOf(source.object), made, progress)
                                               : model::Status();
                    !copied)
                    return copied;
                continue;
            }
            const model::Id &id = source.source->id;
            // Another Stage's properties may have read the same file in another way.
            if (made.contains(id) || (m_copies.contains(id) && m_copies.value(id) == source.file))
                continue;
            if (model::Status copied = copySource(*m_connection, m_sourceRows, source,
                                                  readTermsOf(project(), *source.source), progress);
                !copied)
                return copied;
            made.insert(id, source.file);
        }
    }
    return {};
}

model::Result<qint64> Sandbox::runLoader(const Plan &plan, const QString &loadTimestamp,
                                         const QString &runId, const model::Progress &progress)
{
    const model::Result<generators::Steps> steps = generators::sqliteLoaderOf(plan, m_templates);
    if (!steps)
        return steps.error();
    m_loading.setInTransaction(progress.stop);
    m_loading.setHook(generators::SqliteScript,
                      [this, stop = progress.stop](const generators::Step &step, Frame &frame) {
                          return runScript(*m_connection, step, frame, stop);
                      });
    Frame frame{{{"load_timestamp", loadTimestamp}, {"run_id", runId}, {"row_count", "0"}}};
    Copies made;
    const model::Status status = inTransaction(*m_connection, [&] {
        model::Status step =
            notePreviousResult(*m_connection, plan, m_previousRowLimit, progress.stop);
        if (step)
            step = copySources(plan, made, progress);
        return step ? m_loading.run(*steps, frame) : step;
    });
    if (!status)
        return status.error();
    m_copies.insert(made);
    return frame["row_count"].toLongLong();
}

std::optional<Table> Sandbox::previousResult(const model::Id &stageId)
{
    return previousResultOf(*m_connection, stageId);
}

QString Sandbox::deployedName(const model::Id &stageId, model::Role role)
{
    const generators::Generator &generator = generators::generatorOf(m_target);
    const auto record = m_connection->query(
        QString("SELECT ObjectName FROM STG_DeployedObject WHERE StageId = %1 AND ObjectRole = %2")
            .arg(generator.literal(stageId), generator.literal(keyOf(role))));
    return record ? record->firstValue() : QString();
}

model::Status Sandbox::run(const QString &sql, const Receiver &receiver,
                           const std::stop_token &stop)
{
    const auto isDeployed = [this](const QString &name) {
        const auto records =
            m_connection->query("SELECT 1 FROM STG_DeployedObject WHERE ObjectName = "
                                + generators::generatorOf(m_target).literal(name));
        return records && !records->rows.isEmpty();
    };
    const QString local = withoutSchemas(sql, m_layerSchemas, isDeployed);
    // A savepoint takes no lock, so reading does not wait for a load.
    model::Status status = m_connection->execute("SAVEPOINT user_query");
    if (status)
        status = m_connection->stream(local, receiver, stop);
    if (status)
        status = m_connection->execute("RELEASE user_query");
    if (!status)
        std::ignore = m_connection->execute("ROLLBACK");
    return status;
}

} // namespace runtime
