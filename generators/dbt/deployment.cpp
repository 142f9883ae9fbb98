#include "generators/dbt/deployment.h"

#include "generators/common/quotedtext.h"
#include "generators/common/sharedtables.h"
#include "generators/common/stepvariables.h"
#include "generators/dbt/historymodel.h"
#include "generators/dbt/jinja.h"
#include "generators/dbt/windows.h"
#include "generators/plan/historyload.h"
#include "generators/routines/declaration.h"
#include "generators/sql/printer.h"
#include "model/names.h"

namespace generators {
namespace {

using model::Role;

QString jinjaList(const QStringList &values)
{
    return '[' + values.join(", ") + ']';
}

QString recordTablePath(const QString &name)
{
    return jinjaValue("stagewright_table(" + doubleQuoted(name) + ')');
}

// The routines' variables lie in the dictionary `v`.
Host hookHost(const model::Target &target)
{
    return {.target = &target,
            .declarations = jinjaValue("v.declarations"),
            .sharedPath = recordTablePath,
            .deploysAllAtOnce = true,
            .foldsNames = true};
}

// The hook adds the table and the digest. Views are dbt's alone.
QStringList declaredParts(const Plan &plan)
{
    QStringList parts;
    const Rows rows = declarationOf(plan);
    for (const QJsonArray &row : rows) {
        if (row.first() == "object" || row.first() == "model")
            continue;
        QStringList values;
        for (const auto &value : row) {
            values << (value.isNull()     ? QString("none")
                       : value.isString() ? doubleQuoted(value.toString())
                                          : QString::number(value.toInt()));
        }
        parts << jinjaList(values);
    }
    return parts;
}

QStringList declaredColumns(const QList<Column> &columns)
{
    QStringList entries;
    for (const Column &column : columns) {
        entries << jinjaList({doubleQuoted(column.name), doubleQuoted(column.platformType.sql),
                              doubleQuoted(column.description)});
    }
    return entries;
}

Variables declaredHistory(const Plan &plan, const QStringList &columns)
{
    const sql::Printer printer(generatorOf(*plan.target), &plan);
    QStringList key;
    QStringList ghost;
    const QList<sql::Item> ghostRow =
        plan.history->hasGhost() ? ghostOf(plan).items : QList<sql::Item>();
    const QList<Column> keyColumns = keyColumnsOf(plan.storageColumns);
    for (const Column &column : keyColumns)
        key << doubleQuoted(column.name);
    for (const Column &column : plan.storageColumns) {
        for (const sql::Item &item : ghostRow) {
            if (item.alias == column.quoted)
                ghost << doubleQuoted(column.name) + ": " + doubleQuoted(printer.text(item.value));
        }
    }
    QStringList joined;
    for (const Column &column : plan.history->joinedColumns)
        joined << doubleQuoted(column.name);
    QStringList windows;
    const QList<model::Ref<model::ModelObject>> stages = windowInputsOf(plan);
    for (const model::Ref<model::ModelObject> &stage : stages) {
        windows << jinjaList({doubleQuoted(stage->id),
                              doubleQuoted(plan.target->objectName(Role::Storage, *stage))});
    }
    // Look-ups are mended even without a new window.
    const bool readsOnlyWindows = plan.history->lookups.isEmpty()
                                  && std::all_of(plan.sets.begin(), plan.sets.end(), readsWindow);
    const PlannedObject *error = plan.object(Role::Error);
    return {
        {"signature", plan.history->hasGhost() ? doubleQuoted(plan.history->keySignature) : "none"},
        {"errorTable", error ? doubleQuoted(error->name) : QString()},
        {"errorColumns", declaredColumns(plan.history->errorColumns)},
        {"comment", doubleQuoted(plan.owner->description)},
        {"columns", columns},
        {"key", jinjaList(key)},
        {"joined", jinjaList(joined)},
        {"ghost", ghost},
        {"windows", jinjaList(windows)},
        {"readsOnlyWindows", readsOnlyWindows ? "true" : "false"}};
}

} // namespace

bool isDeployedByHook(const Plan &plan)
{
    return plan.history ? !plan.shape.isVirtual : keepsUnreadWindows(plan);
}

bool isDeployedByHook(const ProjectPlan &plan, const PlanOutline &outline)
{
    const model::ModelObject &object = *outline.owner;
    if (!model::isStage(object))
        return !model::isVirtual(object);
    return !plan.project->objects.referring(object.id).isEmpty()
           && deliversWindows(*plan.project, *plan.target, object);
}

Variables declaredVariables(const Plan &plan)
{
    constexpr int DigestLength = 12;
    const QStringList parts = declaredParts(plan);
    const QStringList columns =
        plan.history ? declaredColumns(historyColumnsOf(plan)) : QStringList();
    QStringList whole = parts;
    if (plan.history)
        whole << columns << declaredColumns(plan.history->errorColumns)
              << plan.history->keySignature << plan.owner->description;
    return {{"macroSuffix", dbtName(plan.object(Role::Storage)->name)},
            {"id", doubleQuoted(plan.owner->id)},
            {"digest", doubleQuoted(model::stableHash(whole.join('\n'), DigestLength))},
            {"parts", parts},
            {"history", plan.history ? declaredHistory(plan, columns) : Variables(false)}};
}

void addHookVariables(const ProjectPlan &plan, Variables &variables)
{
    const model::Target &target = *plan.target;
    QList<Variables> declared;
    for (const PlanOutline &outline : plan.outlines) {
        if (isDeployedByHook(plan, outline)) {
            const QString &name = outline.object(Role::Storage)->name;
            declared << Variables{{"model", doubleQuoted(name)}, {"macroSuffix", dbtName(name)}};
        }
    }
    variables.set("declaredModels", declared);
    variables.set("hasHook", !declared.isEmpty());
    if (declared.isEmpty())
        return;

    const Generator &generator = generatorOf(target);
    for (const SharedTable table :
         {SharedTable::DeployedObjects, SharedTable::DeployedSets, SharedTable::DeployedTerms,
          SharedTable::DeployedInputs, SharedTable::Declarations}) {
        Variables &entry = variables.at(model::rawKeyOf(table));
        entry.set("path", recordTablePath(sharedTableName(target, table)));
        entry.set("definition", declaredColumns(sharedTableColumns(target, table)));
    }
    sql::Delete release = releaseWindowsOf(*plan.project, target);
    release.table = hole("inputs");
    Variables statement =
        Variables::lines(sql::Printer(generator).statements(release).constFirst());
    statement.changeTexts('{', jinjaText);
    fillHoles(statement);
    variables.set("releaseWindows", statement);
    variables.set("routines",
                  routineVariables(hookHost(target), generator.templates(plan.project->settings)));
    variables.set("projectId", doubleQuoted(target.projectId()));
    variables.set("projectName", doubleQuoted(target.projectName()));
    const Column window = windowColumnOf(target);
    variables.set("windowColumn", window.quoted);
    variables.set("windowColumnKey", doubleQuoted(window.name.toLower()));
    variables.set("loadTimestampType", window.platformType.sql);
    variables.set("beginning", firstTimestampOf(target));
}

} // namespace generators
