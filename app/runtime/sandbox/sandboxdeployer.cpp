#include "app/runtime/sandbox/sandboxdeployer.h"

#include "app/runtime/connections/transaction.h"
#include "app/runtime/sandbox/sharedtables.h"
#include "generators/routines/declaration.h"
#include "generators/sqlite/sqlite.h"
#include "model/objecttype.h"

namespace runtime {
namespace {

using generators::RoutineKind;
using generators::Step;

QByteArray claimKey(const QString &name)
{
    return name.toUtf8().toLower();
}

} // namespace

SandboxDeployer::SandboxDeployer(Connection &connection, const model::Project &project,
                                 const model::Target &target)
    : m_connection(&connection)
    , m_project(&project)
    , m_target(&target)
    , m_schema(connection)
    , m_interpreter(
          connection,
          {.target = &target, .declarations = SandboxDeclarations, .deploysAllAtOnce = true})
{
    addHooks();
}

void SandboxDeployer::addHooks()
{
    namespace hook = generators::hook;
    m_interpreter.setHook(hook::FindObject, [this](const Step &step, Frame &frame) {
        const QString name = frame["object_name"];
        frame.put(step.into.first(),
                  m_schema.contains(name) ? m_connection->quoted(name) : QString());
        return model::Status();
    });
    m_interpreter.setHook(hook::MoveObject, [this](const Step &, Frame &frame) {
        return m_schema.contains(frame["object_name"])
                   ? m_schema.renameTable(frame["object_name"], frame["new_name"])
                   : model::Status();
    });
    m_interpreter.setHook(hook::DropObject, [this](const Step &, Frame &frame) {
        return m_schema.drop(frame["object_name"]);
    });
    m_interpreter.setHook(hook::RenameColumn, [this](const Step &, Frame &frame) {
        return m_schema.contains(frame["object_name"]) ? m_schema.renameColumn(
                   frame["object_name"], frame["old_column"], frame["new_column"])
                                                       : model::Status();
    });
    m_interpreter.setNoticeHandler([this](const QString &text, const Frame &frame) {
        const QString name = frame.values.value("new_name", frame["object_name"]);
        const model::Ref<model::ModelObject> owner = m_claims.value(claimKey(name));
        m_notices << Notice{text, owner ? owner->id : model::Id()};
    });
}

model::Status SandboxDeployer::createSharedTables()
{
    return putSharedTables(*m_connection, m_schema, *m_target);
}

model::Status SandboxDeployer::checkNames(const generators::Plan &plan)
{
    const ModelObjects unlisted = m_claims.isEmpty() ? m_project->objects.all() : ModelObjects();
    for (const model::Ref<model::ModelObject> &object : unlisted) {
        const auto planned = generators::planObjects(*m_project, *m_target, *object);
        for (const generators::PlannedObject &made : planned)
            m_claims.insert(claimKey(made.name), object);
    }
    for (const generators::PlannedObject &made : plan.objects) {
        const ModelObjects claimants = m_claims.values(claimKey(made.name));
        for (const model::Ref<model::ModelObject> &other : claimants) {
            if (other->id == plan.owner->id)
                continue;
            return model::Error{Tr::tr("'%1' also has an object called '%2'. Rename one of them.")
                                    .arg(model::shortestName(*other), made.name)};
        }
    }
    return {};
}

model::Status SandboxDeployer::declareAll(const QList<Deployable> &objects)
{
    // Whatever lies in a project's sandbox is that project's, under any earlier name or id.
    model::Status status = m_connection->execute(
        QString("DELETE FROM %1; UPDATE STG_DeployedObject SET ProjectName = %2 "
                "WHERE ProjectName <> %2")
            .arg(SandboxDeclarations, generators::sqlite().literal(m_target->projectName())));
    for (auto object = objects.begin(); status && object != objects.end(); ++object)
        status = declare(*m_connection, object->plan);
    return status ? m_schema.refresh() : status;
}

model::Status SandboxDeployer::call(RoutineKind kind)
{
    Frame frame{{{"project_id", m_target->projectId()}, {"project_name", m_target->projectName()}}};
    return m_interpreter.run({generators::step::call(kind)}, frame);
}

model::Status SandboxDeployer::checkHistory(QList<Deployable> objects)
{
    objects.removeIf([](const Deployable &object) { return !object.plan.history; });
    m_interpreter.setInTransaction({});
    model::Status status = m_connection->execute(m_connection->beginStatement());
    if (status)
        status = declareAll(objects);
    if (status)
        status = call(RoutineKind::CheckDeployment);
    std::ignore = m_connection->execute("ROLLBACK");
    return status;
}

model::Result<QList<Notice>> SandboxDeployer::deploy(const QList<Deployable> &objects,
                                                     const model::Progress &progress)
{
    m_notices.clear();
    m_interpreter.setInTransaction(progress.stop);
    const model::Status deployed = inTransaction(*m_connection, [&] {
        model::Status status = declareAll(objects);
        if (status)
            status = call(RoutineKind::BeginDeployment);
        if (status)
            status = dropUndeclaredViews();
        if (status)
            status = putObjects(*m_connection, m_schema, *m_project, objects, progress);
        if (status)
            status = call(RoutineKind::FinishDeployment);
        if (status)
            status = releaseWindows(objects.size() == m_project->objects.size());
        return status ? m_schema.settle() : status;
    });
    if (!deployed)
        return deployed.error();
    return m_notices;
}

// The sandbox has no clean-up, and a view holds no rows.
model::Status SandboxDeployer::dropUndeclaredViews()
{
    const QString undeclared =
        QString("FROM STG_DeployedObject AS r WHERE ObjectKind = 'view' AND StageId IN "
                "(SELECT StageId FROM %1) AND NOT EXISTS (SELECT 1 FROM %1 AS d WHERE "
                "d.StageId = r.StageId AND d.PartKind = 'object' AND d.PartName = r.ObjectName)")
            .arg(SandboxDeclarations);
    const model::Result<Table> views = m_connection->query("SELECT ObjectName " + undeclared);
    if (!views)
        return views.error();
    for (const QStringList &row : views->rows) {
        if (model::Status dropped = m_schema.drop(row.first()); !dropped)
            return dropped;
    }
    return m_connection->execute("DELETE " + undeclared);
}

model::Status SandboxDeployer::releaseWindows(bool isWholeProject)
{
    generators::sql::Delete removal = generators::releaseWindowsOf(*m_project, *m_target);
    // In a project that was built again, a reader has its old id until it is deployed.
    if (!isWholeProject) {
        removal.where
            << "StageId NOT IN (SELECT StageId FROM STG_DeployedObject WHERE ProjectId <> "
                   + generators::sqlite().literal(m_target->projectId()) + ')';
    }
    Frame frame;
    return m_interpreter.run({generators::step::run(removal)}, frame);
}

} // namespace runtime
