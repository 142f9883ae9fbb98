#pragma once

#include "app/runtime/connections/login.h"
#include "app/runtime/loading/columnlosses.h"
#include "app/runtime/loading/stagelayer.h"
#include "app/runtime/sandbox/sourcerows.h"

#include <mutex>

namespace runtime {

// The statements of one model object, or of one file that deploys by itself.
struct DeploymentStep
{
    // The object's name, or the file's path.
    QString name;
    QStringList statements = {};
    // Whether it is a model object's.
    bool isOwned = false;
    bool reachesSources = false;
    // Also of the step that only checks the object.
    model::Id objectId = {};
    QString codeDigest = {};
    // The schema and name of each object that it makes.
    QList<std::pair<QString, QString>> claims = {};

    // For reading.
    QString text() const;
};

// A project on a server. It runs the very code that an export holds. A platform that can
// be reached this way has the templates `live-stage`, `live-lock-run` and `live-losses`.
// With `live-join-run`, it loads objects side by side.
class LiveLayer : public StageLayer
{
public:
    static model::Status checkSupport(const model::Target &target);
    // The project must have no errors on the target.
    static model::Result<std::unique_ptr<LiveLayer>>
    open(const QString &projectPath, const model::Project &project, const model::Target &target,
         const Login &login, const std::stop_token &stop = {});
    LiveLayer(const QString &projectPath, const model::Project &project, model::Target target,
              Login login, ConnectionPtr connection);

    Connection &connection() override { return *m_connection; }
    const model::Target &target() const override { return m_target; }
    generators::Plan planOf(const model::Ref<model::ModelObject> &stage) const override;

    // Whether deployment takes over the objects of other projects that hold this one's names.
    void setAdopting(bool adopts) { m_adopts = adopts; }
    bool adopts() const { return m_adopts; }

    // What deploy() would run, and what it would cost. Neither changes anything.
    model::Result<QList<DeploymentStep>>
    deploymentSteps(const model::Progress &progress = {}) const;
    model::Result<QList<ColumnLoss>> losses(const ModelObjects &objects,
                                            const model::Progress &progress = {});

    // Fails unless the server reaches the Sources, and changes nothing either. Gives a notice for
    // each password that deploy() will store there.
    model::Result<QStringList> reachSources(const QList<DeploymentStep> &steps,
                                            const std::stop_token &stop = {});

    model::Status deploy(const model::Progress &progress = {}) override;
    // Up to the first that fails. `done` counts those before it.
    model::Status runSteps(const QList<DeploymentStep> &steps, qsizetype &done,
                           const model::Progress &progress);
    model::Status prepare(const generators::Plan &plan) override;
    model::Result<QString> codeListOf(const ModelObjects &objects) const override;
    bool isLoaded(const model::ModelObject &stage) const override;
    model::Status lockRun(const QString &group) override;
    std::unique_ptr<StageLayer> joinRun(const QString &runId,
                                        const std::stop_token &stop) const override;
    QString selectValues(const QStringList &columns, const QStringList &rows) const override;
    model::Result<qint64> runLoader(const generators::Plan &plan, const QString &loadTimestamp,
                                    const QString &runId, const model::Progress &progress) override;

    bool hasTemplate(const QString &name) const { return m_templates.contains(name); }
    model::Result<Table> runTemplate(const QString &name, const generators::Variables &variables,
                                     const std::stop_token &stop = {});

private:
    // The sessions of a run read files one at a time, so that each consent is asked for once.
    struct Files
    {
        explicit Files(const QString &projectPath)
            : rows(projectPath)
        {
        }
        SourceRows rows;
        std::mutex mutex;
    };

    void renewSession(const std::stop_token &stop);

    QString m_projectPath;
    std::shared_ptr<Files> m_files;
    model::Target m_target;
    generators::Templates m_templates;
    Login m_login;
    ConnectionPtr m_connection;
    bool m_adopts = false;
};

} // namespace runtime
