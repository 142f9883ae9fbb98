#include "app/cli/command.h"

#include "app/operations/projects.h"

#include <atomic>

namespace cli {

Outcome::Outcome(Exit status)
    : exit(status)
{
}

Outcome::Outcome(const model::Error &cause)
    : exit(Exit::Problem)
    , message(cause.toString())
{
}

Outcome::Outcome(const model::Status &status)
    : Outcome(status ? Outcome() : Outcome(status.error()))
{
}

Outcome Outcome::wrongUsage(const QString &message)
{
    Outcome outcome(Exit::WrongUsage);
    outcome.message = message;
    return outcome;
}

qsizetype Call::countOf(const QStringList &names) const
{
    return std::count_if(names.begin(), names.end(),
                         [this](const QString &name) { return has(name); });
}

model::Result<model::Project> Call::readProject() const
{
    const auto folder = operations::openProject(projectPath);
    if (!folder)
        return folder.error();
    // Freeing a large project takes longer than printing the answer, so the process's end does it.
    static std::atomic<const model::ProjectFolder *> lastRead;
    delete lastRead.exchange(new model::ProjectFolder(*folder));
    return folder->project();
}

model::Status Call::editProject(const std::function<model::Status(model::Project &)> &edit) const
{
    return model::ProjectFolder::update(projectPath, edit);
}

void Call::print(const QJsonDocument &json) const
{
    out << json.toJson();
}

} // namespace cli
