#include "generators/scheduling/dag.h"

#include "generators/common/quotedtext.h"
#include "generators/routines/declaration.h"
#include "generators/scheduling/jobs.h"
#include "model/editing/scheduleedits.h"
#include "model/objecttype.h"

#include <QJsonArray>

namespace generators {
namespace {

QString taskIdOf(const model::ModelObject &object)
{
    constexpr qsizetype LongestName = 200;
    return object.type + '.' + schedulerWord(object.name, LongestName);
}

// Without loaders, the platform builds each view too.
bool hasTask(const model::Target &target, const PlanOutline &outline)
{
    return outline.loader() || !target.descriptor().hasIncrementTable;
}

QList<Variables> dagTasksOf(const ProjectPlan &plan)
{
    const model::Target &target = *plan.target;
    const Generator &generator = generatorOf(target);
    // What a reader waits for: the object's task, or else those that the object would wait for.
    QHash<model::Id, QStringList> awaited;
    QList<Variables> tasks;
    for (const PlanOutline &outline : plan.outlines) {
        const model::ModelObject &object = *outline.owner;
        QStringList earlier;
        const QList<model::Id> references = object.references();
        for (const model::Id &id : references)
            earlier << awaited.value(id);
        earlier.removeDuplicates();
        earlier.sort();
        if (!hasTask(target, outline)) {
            awaited.insert(object.id, earlier);
            continue;
        }
        const QString taskId = doubleQuoted(taskIdOf(object));
        awaited.insert(object.id, {taskId});
        QStringList names;
        for (const PlannedObject &planned : outline.objects)
            names << doubleQuoted(planned.name);
        const PlannedObject *loader = outline.loader();
        const QString loaderPath = loader ? generator.pathOf(loader->location) : QString();
        const QString group = object.properties.value(model::property::LoadGroup);
        tasks << Variables{
            {"taskId", taskId},
            {"title", doubleQuoted(model::shortestName(object))},
            {"dagId", doubleQuoted(environmentJobWord(target, group))},
            {"earlier", earlier.join(", ")},
            {"id", doubleQuoted(object.id)},
            {"objectNames", names.join(", ")},
            {"arguments", doubleQuoted(generator.literal(object.id)) + ", "
                              + doubleQuoted(generator.literal(loaderPath))},
            {"readsFiles", target.shapeOf(*plan.project, object).access == model::Access::Files}};
    }
    return tasks;
}

QList<Variables> dagsOf(const ProjectPlan &plan)
{
    const model::Target &target = *plan.target;
    const QStringList groups = QStringList{QString()} + model::loadGroupsOf(*plan.project);
    QList<Variables> dags;
    for (const QString &group : groups) {
        const model::Schedule *schedule = model::scheduleOf(plan.project->settings, group);
        const auto timetable = model::timetableOf(schedule ? *schedule : model::Schedule());
        dags << Variables{
            {"dagId", doubleQuoted(environmentJobWord(target, group))},
            {"group", doubleQuoted(group)},
            {"groupSql",
             doubleQuoted(group.isEmpty() ? "NULL" : generatorOf(target).literal(group))},
            {"cron", timetable ? doubleQuoted(timetable->plainCron()) : "None"},
            {"timeZone", doubleQuoted(timetable ? timetable->timeZone : "UTC")}};
    }
    return dags;
}

Variables dagJsonSql(const model::Target &target, const Rows &rows)
{
    QStringList lines = generatorOf(target).longText(jsonLinesOf(rows));
    for (QString &line : lines)
        line = doubleQuoted(line) + ',';
    return Variables::lines(lines);
}

} // namespace

QList<SharedFile> dagFiles(const ProjectPlan &plan)
{
    if (!plan.isComplete || schedulerOf(*plan.target) != model::Scheduler::Airflow)
        return {};
    const QString path = "dags/stagewright_" + environmentJobWord(*plan.target, {}) + ".py";
    return {{"dag", {.path = path, .language = Language::Python, .role = "dag"}}};
}

void addDagVariables(const ProjectPlan &plan, const QList<GeneratedFile> &ownedFiles,
                     Variables &variables)
{
    if (dagFiles(plan).isEmpty())
        return;
    const model::Target &target = *plan.target;
    const Generator &generator = generatorOf(target);
    const auto routine = [&](RoutineKind kind) {
        return doubleQuoted(generator.routinePath(target, kind));
    };
    Variables dag{{"name", doubleQuoted(environmentJobWord(target, {}))},
                  {"tasks", dagTasksOf(plan)},
                  {"dags", dagsOf(plan)}};
    if (target.descriptor().hasIncrementTable) {
        dag.set("beginRun", routine(RoutineKind::BeginRun));
        dag.set("loadTask", routine(RoutineKind::LoadTask));
        dag.set("endRun", routine(RoutineKind::EndRun));
        dag.set("projectSql", doubleQuoted(generator.literal(target.projectId())));
        dag.set("loadersSql", dagJsonSql(target, loaderRowsOf(plan)));
        dag.set("codeSql", dagJsonSql(target, codeRowsOf(*plan.project, ownedFiles)));
    }
    variables.set("dag", dag);
}

} // namespace generators
