#include "app/runtime/loading/deployment.h"

#include "app/runtime/connections/transaction.h"
#include "generators/common/planvariables.h"
#include "generators/routines/declaration.h"
#include "model/editing/lookup.h"

#include <QSet>

namespace runtime {
namespace {

constexpr auto RecordsTemplate = "live-records";
constexpr auto RehearsalTemplate = "live-rehearsal";
constexpr auto RehearsedCheckTemplate = "live-check";

QString claimKey(const QString &schema, const QString &name)
{
    return (schema + QChar(0) + name).toCaseFolded();
}

// Visits all that `next` leads to, but nothing in `seen`.
template<typename Next, typename Visit>
void walkFrom(const model::Id &start, QSet<model::Id> &seen, const Next &next, const Visit &visit)
{
    for (QList<model::Id> open = next(start); !open.isEmpty();) {
        const model::Id id = open.takeLast();
        if (seen.contains(id))
            continue;
        seen << id;
        visit(id);
        open << next(id);
    }
}

} // namespace

Deployment::Deployment(LiveLayer &server, QList<DeploymentStep> steps)
    : m_server(&server)
    , m_steps(std::move(steps))
    , m_closing(m_steps.size())
{
    for (qsizetype index = 0; index < m_steps.size(); ++index) {
        if (m_steps.at(index).isOwned) {
            m_order << m_steps.at(index).objectId;
            m_closing = index + 1;
        }
    }
}

model::Result<Deployment> Deployment::compare(LiveLayer &server, const model::Progress &progress)
{
    const auto steps = server.deploymentSteps(progress);
    if (!steps)
        return steps.error();
    if (server.hasTemplate(RecordsTemplate)) {
        const auto readable = server.runTemplate(
            RecordsTemplate, generators::targetVariables(server.target()), progress.stop);
        if (!readable)
            return readable.error();
    }
    Deployment deployment(server, *steps);
    deployment.readRecords();
    return deployment;
}

void Deployment::readRecords()
{
    using generators::SharedTable;
    const model::Target &target = m_server->target();
    const auto &inModel = m_server->project().objects;
    QHash<model::Id, QString> digests;
    // Empty for an object of another project that deployment takes over.
    QHash<QString, model::Id> holders;
    QMap<model::Id, QString> removed;
    const auto records = recordsIn(m_server->connection(), target, SharedTable::DeployedObjects);
    for (const DeployedRecord &record : records) {
        const model::Id id = record.value("stageid");
        const QString schema = record.value("schemaname");
        const QString claim = claimKey(schema.isNull() ? target.stageLocation({}).schema : schema,
                                       record.value("objectname"));
        if (projectIdIn(record) != target.projectId()) {
            if (m_server->adopts() || record.value("projectname") == target.projectName())
                holders.insert(claim, {});
            continue;
        }
        holders.insert(claim, id);
        QString &digest = digests[id];
        if (record.value("objectrole") != model::keyOf(model::Role::Result))
            continue;
        digest = record.value("codedigest");
        if (!inModel.contains(id))
            removed.insert(id, record.value("objectname"));
    }
    m_leftOvers = removed.values();
    m_leftOvers.sort();

    findDifferences(digests, holders);

    const auto inputs = recordsIn(m_server->connection(), target, SharedTable::DeployedInputs);
    for (const DeployedRecord &input : inputs) {
        if (inModel.contains(input.value("stageid")))
            m_recordedReaders.insert(input.value("inputid"), input.value("stageid"));
    }
}

void Deployment::findDifferences(const QHash<model::Id, QString> &digests,
                                 const QHash<QString, model::Id> &holders)
{
    for (const DeploymentStep &step : std::as_const(m_steps)) {
        if (!step.isOwned)
            continue;
        bool isDeployed = digests.contains(step.objectId);
        for (const auto &[schema, name] : step.claims) {
            const auto holder = holders.constFind(claimKey(schema, name));
            if (holder == holders.cend())
                continue;
            isDeployed = isDeployed || holder->isEmpty();
            if (*holder != step.objectId && m_server->project().objects.contains(*holder))
                m_displaced.insert(step.objectId, *holder);
        }
        const Difference unlessSame = isDeployed ? Difference::Changed : Difference::New;
        m_differences.insert(step.objectId, digests.value(step.objectId) == step.codeDigest
                                                ? Difference::Same
                                                : unlessSame);
    }
}

QList<model::Id> Deployment::differing() const
{
    QList<model::Id> ids = m_order;
    ids.removeIf([this](const model::Id &id) { return differenceOf(id) == Difference::Same; });
    return ids;
}

QList<model::Id> Deployment::deployedReadersOf(const model::Id &id) const
{
    QList<model::Id> ids =
        model::idsOf(m_server->project().objects.referring(id)) + m_recordedReaders.values(id);
    ids.removeIf([this](const model::Id &other) { return differenceOf(other) == Difference::New; });
    return ids;
}

DeploymentScope Deployment::scopeOf(const QList<model::Id> &chosen) const
{
    DeploymentScope scope;
    QList<model::Id> open;
    const auto add = [&](const model::Id &id, const model::Id &cause) {
        if (m_differences.contains(id) && !scope.contains(id)) {
            scope.insert(id, cause);
            open << id;
        }
    };
    // Adopting takes all names at once, and the other project can no longer run what it loses.
    const QList<model::Id> wanted = m_server->adopts() ? chosen + differing() : chosen;
    for (const model::Id &id : wanted)
        add(id, {});

    const auto inputsOf = [this](const model::Id &id) {
        const auto object = m_server->project().objects.find(id);
        return object ? object->references() : QList<model::Id>();
    };
    const auto readersOf = [this](const model::Id &id) { return deployedReadersOf(id); };
    QSet<model::Id> seenInputs;
    QSet<model::Id> seenReaders;
    while (!open.isEmpty()) {
        const model::Id id = open.takeFirst();
        walkFrom(id, seenInputs, inputsOf, [&](const model::Id &input) {
            if (differenceOf(input) != Difference::Same)
                add(input, id);
        });
        // Their views are built on its columns, even where their own code is the same.
        if (differenceOf(id) == Difference::Changed)
            walkFrom(id, seenReaders, readersOf, [&](const model::Id &reader) { add(reader, id); });
        const QList<model::Id> displaced = m_displaced.values(id);
        for (const model::Id &other : displaced)
            add(other, id);
    }
    return scope;
}

ModelObjects Deployment::objectsIn(const DeploymentScope &scope) const
{
    ModelObjects found;
    for (const model::Id &id : m_order) {
        if (scope.contains(id))
            found << m_server->project().objects.find(id);
    }
    return found;
}

bool Deployment::completes(const DeploymentScope &scope) const
{
    return std::all_of(m_order.begin(), m_order.end(), [&](const model::Id &id) {
        return scope.contains(id) || differenceOf(id) == Difference::Same;
    });
}

QList<DeploymentStep> Deployment::stepsOf(const DeploymentScope &scope) const
{
    QList<DeploymentStep> steps = completes(scope) ? m_steps : m_steps.mid(0, m_closing);
    steps.removeIf([&](const DeploymentStep &step) {
        return !step.objectId.isEmpty() && !scope.contains(step.objectId);
    });
    return steps;
}

model::Result<QMap<model::Id, QString>>
Deployment::refusalsIn(const DeploymentScope &scope, const model::Progress &progress) const
{
    if (!m_server->hasTemplate(RehearsalTemplate)) {
        return model::Error{Tr::tr("On %1, only the deployment itself tells.")
                                .arg(m_server->target().descriptor().title)};
    }
    auto refusals = rehearse(scope, progress);
    std::ignore = m_server->connection().execute("ROLLBACK");
    m_server->connection().takeNotices();
    return refusals;
}

model::Result<QMap<model::Id, QString>> Deployment::rehearse(const DeploymentScope &scope,
                                                             const model::Progress &progress) const
{
    QMap<model::Id, QString> refusals;
    QList<DeploymentStep> checked = m_steps;
    checked.removeIf([&](const DeploymentStep &step) {
        return !step.isOwned || !scope.contains(step.objectId)
               || differenceOf(step.objectId) == Difference::Same;
    });
    if (checked.isEmpty())
        return refusals;

    // The shared files bring the routine that checks.
    QStringList shared;
    for (auto step = m_steps.begin(); step->objectId.isEmpty(); ++step) {
        if (!step->reachesSources)
            shared << step->statements;
    }
    shared << "SAVEPOINT rehearsal";
    Connection &connection = m_server->connection();
    const model::Target &target = m_server->target();
    generators::Variables variables = generators::targetVariables(target);
    variables.set("routine", generators::generatorOf(target).routinePath(
                                 target, generators::RoutineKind::CheckDeployment));
    const auto begun = m_server->runTemplate(RehearsalTemplate, variables, progress.stop);
    model::Status status = begun ? executeAll(connection, shared, progress.stop) : begun.error();
    for (qsizetype index = 0; status && index < checked.size(); ++index) {
        const DeploymentStep &step = checked.at(index);
        progress.report(index, checked.size(), step.name);
        const generators::Plan plan =
            m_server->planOf(m_server->project().objects.find(step.objectId));
        variables.set("stage", generators::ownerVariables(target, *plan.owner));
        variables.set("declaration", generators::jsonText(
                                         target, generators::declarationOf(plan, step.codeDigest)));
        const auto passed = m_server->runTemplate(RehearsedCheckTemplate, variables, progress.stop);
        if (progress.isCancelled())
            return model::Progress::cancellation();
        if (!passed) {
            refusals.insert(step.objectId, passed.error().message);
            status = connection.execute("ROLLBACK TO SAVEPOINT rehearsal");
        }
    }
    return status ? model::Result(refusals) : status.error();
}

DeploymentReport Deployment::run(const DeploymentScope &scope, const model::Progress &progress)
{
    const QList<DeploymentStep> steps = stepsOf(scope);
    qsizetype done = 0;
    DeploymentReport report{m_server->runSteps(steps, done, progress)};
    report.failed = steps.value(done).objectId;
    for (qsizetype index = 0; index < steps.size(); ++index) {
        const DeploymentStep &step = steps.at(index);
        if (step.isOwned && index < done) {
            report.deployed << step.objectId;
            m_differences.insert(step.objectId, Difference::Same);
        } else if (step.isOwned && step.objectId != report.failed) {
            report.notReached << step.objectId;
        }
    }
    return report;
}

} // namespace runtime
