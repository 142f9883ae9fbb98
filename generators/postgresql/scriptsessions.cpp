#include "generators/postgresql/scriptsessions.h"

#include "generators/common/planvariables.h"
#include "generators/generator.h"
#include "generators/routines/declaration.h"
#include "generators/routines/load.h"

namespace generators {
namespace {

// An object's files are deployed in one transaction.
void divideDeployment(QList<Variables> &files)
{
    const auto ownerAt = [&](qsizetype index) {
        const bool isOwned =
            index >= 0 && index < files.size() && files[index].at("role").text() != CheckRole;
        return isOwned ? files[index].at("stageId").text() : QString();
    };
    int begun = 0;
    for (qsizetype index = 0; index < files.size(); ++index) {
        const QString owner = ownerAt(index);
        const bool begins = !owner.isEmpty() && owner != ownerAt(index - 1);
        const bool counts = begins || files[index].at("role").text() == CheckRole;
        files[index].set("reconnects", counts && begun > 0 && begun % ObjectsPerSession == 0);
        files[index].set("begins", begins);
        files[index].set("commits", !owner.isEmpty() && owner != ownerAt(index + 1));
        begun += counts ? 1 : 0;
    }
}

// None where one session serves for all.
QList<Variables> runPartsOf(const ProjectPlan &plan)
{
    Rows loaders = loaderRowsOf(plan);
    if (loaders.size() <= ObjectsPerSession)
        return {};
    // Only the first session has the rows of the files.
    const auto others =
        std::stable_partition(loaders.begin(), loaders.end(), [&](const QJsonArray &loader) {
            const auto object = plan.project->objects.find(loader.first().toString());
            return model::isStage(*object)
                   && plan.target->shapeOf(*plan.project, *object).access == model::Access::Files;
        });
    qsizetype size = std::max<qsizetype>(others - loaders.begin(), ObjectsPerSession);
    QList<Variables> parts;
    for (qsizetype start = 0; start < loaders.size();
         start += std::exchange(size, ObjectsPerSession))
        parts << Variables{{"partRows", jsonText(*plan.target, loaders.mid(start, size))}};
    return parts;
}

} // namespace

void addScriptSessions(const ProjectPlan &plan, Variables &variables)
{
    divideDeployment(variables.at("deployedFiles").items());
    variables.set("runParts", runPartsOf(plan));
}

} // namespace generators
