#include "app/runtime/loading/livelayer.h"

#include "app/runtime/connections/transaction.h"
#include "app/runtime/loading/clientfeeds.h"
#include "app/runtime/loading/interpreter.h"
#include "generators/common/planvariables.h"
#include "generators/generate.h"
#include "generators/routines/declaration.h"
#include "generators/routines/load.h"
#include "model/objecttype.h"
#include "model/parallel.h"
#include "model/platform/variables.h"

namespace runtime {
namespace {

constexpr auto LockRunTemplate = "live-lock-run";
constexpr auto JoinRunTemplate = "live-join-run";
constexpr auto StageTemplate = "live-stage";
constexpr auto LossesTemplate = "live-losses";

model::Status checkServer(const model::Target &target, const Connection &connection)
{
    const model::Descriptor &platform = target.descriptor();
    const QString product = connection.productName();
    if (platform.dialect && !product.toLower().remove(' ').contains(keyOf(*platform.dialect))) {
        return model::Error{Tr::tr("The server is %1, but the environment '%2' is for %3. Choose "
                                   "another environment, or set its variable 'platform'.")
                                .arg(product, target.environment().name, platform.title)};
    }
    const QString database = target.stageLocation({}).database;
    if (!database.isEmpty() && !model::sameName(database, connection.databaseName())) {
        return model::Error{Tr::tr("The connection is to the database '%1', but the variable %2 of "
                                   "the environment '%3' is '%4'. Change one of them.")
                                .arg(connection.databaseName(), model::variable::StageDatabase,
                                     target.environment().name, database)};
    }
    return {};
}

const generators::ClientInputs *clientInputsOf(const model::Target &target)
{
    return dynamic_cast<const generators::ClientInputs *>(&generators::generatorOf(target));
}

// After the shared files, which bring its routine, and before any object's.
void deployAdoptionFirst(QList<generators::GeneratedFile> &files)
{
    const auto firstObject = std::find_if(files.begin(), files.end(),
                                          [](const auto &file) { return !file.ownerId.isEmpty(); });
    const auto adoption = std::find_if(firstObject, files.end(), [](const auto &file) {
        return file.role == generators::AdoptRole;
    });
    if (adoption == files.end())
        return;
    adoption->deploys = true;
    std::rotate(firstObject, adoption, std::next(adoption));
}

} // namespace

QString DeploymentStep::text() const
{
    QString text;
    for (const QString &statement : statements) {
        const QString trimmed = statement.trimmed();
        text += trimmed + (trimmed.endsWith(';') ? "\n\n" : ";\n\n");
    }
    return text;
}

model::Status LiveLayer::checkSupport(const model::Target &target)
{
    if (generators::generatorOf(target).templates({}).names().contains(LockRunTemplate))
        return {};
    return model::Error{Tr::tr("%1 is not reached over a connection. Export the code, and "
                               "deploy it as the export's README says.")
                            .arg(target.descriptor().title)};
}

model::Result<std::unique_ptr<LiveLayer>>
LiveLayer::open(const QString &projectPath, const model::Project &project,
                const model::Target &target, const Login &login, const std::stop_token &stop)
{
    if (const model::Status supported = checkSupport(target); !supported)
        return supported.error();
    model::Result<ConnectionPtr> connection = openConnection(login, stop);
    if (!connection)
        return connection.error();
    if (const model::Status fits = checkServer(target, **connection); !fits)
        return fits.error();
    return std::make_unique<LiveLayer>(projectPath, project, target, login, std::move(*connection));
}

LiveLayer::LiveLayer(const QString &projectPath, const model::Project &project,
                     model::Target target, Login login, ConnectionPtr connection)
    : StageLayer(project)
    , m_projectPath(projectPath)
    , m_files(std::make_shared<Files>(projectPath))
    , m_target(std::move(target))
    , m_templates(generators::generatorOf(m_target).templates(project.settings))
    , m_login(std::move(login))
    , m_connection(std::move(connection))
{
}

generators::Plan LiveLayer::planOf(const model::Ref<model::ModelObject> &stage) const
{
    return generators::planFor(project(), m_target, stage);
}

model::Result<QList<DeploymentStep>>
LiveLayer::deploymentSteps(const model::Progress &progress) const
{
    generators::Files files =
        generators::generateProject(project(), m_target, nullptr, {progress.stop, {}});
    if (!files)
        return files.error();
    if (m_adopts)
        deployAdoptionFirst(*files);
    QList<DeploymentStep> steps;
    QString script;
    DeploymentStep step;
    for (auto file = files->cbegin(); file != files->cend(); ++file) {
        step.codeDigest += file->codeDigest;
        if (file->deploys && !file->schema.isEmpty() && !file->ownerId.isEmpty())
            step.claims.append({file->schema, file->name});
        if (file->deploys)
            script +=
                QString(file->text).remove(0, file->text.startsWith(QChar::ByteOrderMark) ? 1 : 0)
                + '\n';
        const bool isOwned = !file->ownerId.isEmpty() && file->role != generators::CheckRole;
        const auto next = std::next(file);
        if (script.isEmpty()
            || (isOwned && next != files->cend() && next->ownerId == file->ownerId))
            continue;
        const model::Result<QString> framed =
            isOwned ? m_templates.render(StageTemplate, {{"files", script}}) : script;
        if (!framed)
            return framed.error();
        step.name =
            isOwned ? model::shortestName(*project().objects.find(file->ownerId)) : file->path;
        step.statements = generators::generatorOf(m_target).statementsOf(*framed);
        step.isOwned = isOwned;
        step.reachesSources = file->role == generators::SourcesRole;
        step.objectId = file->ownerId;
        steps << std::exchange(step, {});
        script.clear();
    }
    return steps;
}

model::Result<Table> LiveLayer::runTemplate(const QString &name,
                                            const generators::Variables &variables,
                                            const std::stop_token &stop)
{
    const model::Result<QString> script = m_templates.render(name, variables);
    if (!script)
        return script.error();
    Table table;
    const QStringList statements = generators::generatorOf(m_target).statementsOf(*script);
    for (const QString &statement : statements) {
        if (const model::Status ran = m_connection->stream(statement, table.receiver(), stop); !ran)
            return ran.error();
    }
    return table;
}

model::Result<QList<ColumnLoss>> LiveLayer::losses(const ModelObjects &objects,
                                                   const model::Progress &progress)
{
    const DeployedTables deployed(*m_connection, m_target, m_adopts);
    QList<ColumnLoss> found;
    qint64 done = 0;
    for (const model::Ref<model::ModelObject> &stage : objects) {
        progress.report(done++, objects.size(), stage->name);
        const QList<generators::Variables> tables = deployed.tablesAtRisk(planOf(stage));
        for (generators::Variables variables : tables) {
            // Comparing the types as they are spelled is cheap, and mostly finds nothing.
            variables.set("resolvesTypes", false);
            auto columns = runTemplate(LossesTemplate, variables, progress.stop);
            if (columns && !columns->rows.isEmpty()) {
                variables.set("resolvesTypes", true);
                columns = runTemplate(LossesTemplate, variables, progress.stop);
            }
            if (!columns)
                return model::Error{columns.error().message, {}, 0, model::shortestName(*stage)};
            for (const QStringList &row : columns->rows)
                found << ColumnLoss{row.value(0), row.value(1), row.value(2), row.value(3),
                                    stage->id};
        }
    }
    return found;
}

model::Result<QStringList> LiveLayer::reachSources(const QList<DeploymentStep> &steps,
                                                   const std::stop_token &stop)
{
    const generators::ClientInputs *inputs = clientInputsOf(m_target);
    if (!inputs || steps.isEmpty() || !steps.first().reachesSources)
        return QStringList();
    const auto check = [&] {
        model::Status status = executeAll(
            *m_connection, QStringList{m_connection->beginStatement()} + steps.first().statements,
            stop);
        std::ignore = m_connection->execute("ROLLBACK");
        return status;
    };
    model::Result<QStringList> notices =
        feedPasswords(*m_connection, inputs->remoteLogins(project(), m_target), check, stop);
    if (!notices)
        return notices;
    for (QString &notice : *notices)
        notice =
            Tr::tr("The server keeps the password of the source system '%1', in a user mapping.")
                .arg(notice);
    return notices;
}

model::Status LiveLayer::deploy(const model::Progress &progress)
{
    const auto steps = deploymentSteps(progress);
    qsizetype done = 0;
    return steps ? runSteps(*steps, done, progress) : steps.error();
}

model::Status LiveLayer::runSteps(const QList<DeploymentStep> &steps, qsizetype &done,
                                  const model::Progress &progress)
{
    const auto passwords = reachSources(steps, progress.stop);
    if (!passwords)
        return passwords.error();
    addNotices(*passwords);
    for (done = 0; done < steps.size(); ++done) {
        const DeploymentStep &step = steps.at(done);
        progress.report(done, steps.size(), step.name);
        if (done % generators::ObjectsPerSession == 0 && done > 0)
            renewSession(progress.stop);
        const model::Status status = executeAll(*m_connection, step.statements, progress.stop);
        const QStringList notices = m_connection->takeNotices();
        // The notices of any other shared file only say that something exists already.
        if (status && (step.isOwned || step.name.startsWith(generators::AdoptRole)))
            addNotices(notices);
        if (status)
            continue;
        // Where there is nothing to roll back, what the step has done stands.
        if (!m_connection->execute("ROLLBACK"))
            addNotices(notices);
        m_connection->takeNotices();
        return model::Error{status.error().message, {}, 0, step.name};
    }
    return {};
}

// If the server gives no other, the old one goes on.
void LiveLayer::renewSession(const std::stop_token &stop)
{
    if (model::Result<ConnectionPtr> connection = openConnection(m_login, stop))
        m_connection = std::move(*connection);
}

model::Status LiveLayer::prepare(const generators::Plan & /*plan*/)
{
    return {};
}

model::Result<QString> LiveLayer::codeListOf(const ModelObjects &objects) const
{
    std::vector<generators::Rows> ofObjects(objects.size());
    const model::Status status =
        model::forEachInParallel(objects.size(), [&](qsizetype index) -> model::Status {
            const generators::Files files = generators::generatorOf(m_target).ownedFiles(
                planOf(objects.at(index)), m_templates);
            if (!files)
                return files.error();
            ofObjects.at(index) = generators::codeRowsOf(project(), *files);
            return {};
        });
    if (!status)
        return status.error();
    generators::Rows rows;
    for (const generators::Rows &ofObject : ofObjects)
        rows << ofObject;
    return generators::jsonLinesOf(rows).join(' ');
}

bool LiveLayer::isLoaded(const model::ModelObject &stage) const
{
    const model::ObjectKinds objects =
        m_target.platform().objectsFor(m_target.shapeOf(project(), stage));
    return objects.contains(model::Role::Loader) || objects.contains(model::Role::RawDataLoader);
}

model::Status LiveLayer::lockRun(const QString &group)
{
    generators::Variables variables = generators::targetVariables(m_target);
    variables.set("groupLiteral", generators::generatorOf(m_target).literal(group));
    const model::Result<Table> locked = runTemplate(LockRunTemplate, variables);
    return locked ? model::Status() : locked.error();
}

std::unique_ptr<StageLayer> LiveLayer::joinRun(const QString &runId,
                                               const std::stop_token &stop) const
{
    if (!m_templates.contains(JoinRunTemplate))
        return {};
    auto session = open(m_projectPath, project(), m_target, m_login, stop);
    generators::Variables variables = generators::targetVariables(m_target);
    variables.set("runId", runId);
    if (!session || !(*session)->runTemplate(JoinRunTemplate, variables, stop))
        return {};
    (*session)->m_files = m_files;
    return std::move(*session);
}

QString LiveLayer::selectValues(const QStringList &columns, const QStringList &rows) const
{
    return "SELECT * FROM (VALUES " + rows.join(",\n") + ") AS listed (" + columns.join(", ") + ')';
}

model::Result<qint64> LiveLayer::runLoader(const generators::Plan &plan,
                                           const QString &loadTimestamp, const QString &runId,
                                           const model::Progress &progress)
{
    const Frame arguments{{{"load_timestamp", loadTimestamp}}};
    const QString call = generators::generatorOf(m_target).loaderCall(
        plan, arguments.sqlOf("load_timestamp", m_target), runId.isNull() ? "NULL" : runId);
    const generators::ClientInputs *inputs = clientInputsOf(m_target);
    const QList<generators::FileFeed> feeds =
        inputs ? inputs->fileFeeds(plan) : QList<generators::FileFeed>();
    model::Status fed;
    for (const generators::FileFeed &feed : feeds) {
        const std::scoped_lock lock(m_files->mutex);
        if (fed)
            fed = feedFile(*m_connection, m_files->rows, feed, m_target, m_projectPath, progress);
    }
    const model::Result<Table> result =
        fed ? m_connection->query(call, progress.stop) : fed.error();
    for (const generators::FileFeed &feed : feeds)
        std::ignore = m_connection->execute("DROP TABLE IF EXISTS " + feed.rows.path);
    if (!result)
        return result.error();
    return result->firstValue().toLongLong();
}

} // namespace runtime
