#include "generators/routines/declaration.h"

#include "generators/common/sharedtables.h"
#include "generators/generator.h"
#include "generators/sql/printer.h"
#include "model/names.h"

#include <QJsonDocument>

namespace generators {

namespace {

constexpr int DigestLength = 12;
// Oracle's limit.
constexpr qsizetype LongestInList = 1000;

Rows declaredTerms(const Plan &plan)
{
    Rows rows;
    if (!plan.object(model::Role::Storage))
        return rows;
    for (const Column &column : plan.storageColumns) {
        if (column.isDefaultTerm && column.id.isEmpty())
            continue;
        rows << QJsonArray{"term", column.id, column.name};
        if (!plan.history)
            continue;
        const model::Capacity capacity = capacityOf(column.type);
        const qsizetype place = indexOfTerm(plan.history->keyParts, column.term);
        rows.last() << QJsonValue() << capacity.family
                    << (place < 0 ? QJsonValue() : QString::number(place + 1)) << capacity.digits
                    << capacity.decimals;
    }
    return rows;
}

Rows declaredSets(const Plan &plan)
{
    Rows rows;
    if (!plan.history && !plan.deliversWindows())
        return rows;
    const QString management = plan.increment ? model::keyOf(plan.increment->management) : "full";
    for (const PlannedSet &set : plan.sets)
        rows << QJsonArray{"set", set.id, set.name, plan.dataflowName, management, set.fingerprint};
    if (plan.increment)
        rows << QJsonArray{"filter", "1", plan.increment->filterColumns.first().quoted};
    return rows;
}

} // namespace

Rows declarationOf(const Plan &plan, const QString &codeDigest)
{
    Rows rows;
    for (const PlannedObject &object : plan.objects) {
        if (!generatorOf(*plan.target).deploys(object))
            continue;
        rows << QJsonArray{"object", model::keyOf(object.role), object.name, object.location.schema,
                           model::keyOf(object.kind)};
        if (object.role == model::Role::Error)
            rows.last() << "bad rows";
        else if (object.role == model::Role::Storage && plan.history && plan.history->hasGhost())
            rows.last() << plan.history->keySignature;
    }
    rows << declaredTerms(plan) << declaredSets(plan);
    for (const PlannedInput &input : plan.history ? plan.history->inputs : QList<PlannedInput>())
        rows << QJsonArray{"input", input.id, QJsonValue(), QJsonValue(), model::keyOf(input.kind)};
    rows << QJsonArray{"model", model::stableHash(jsonLinesOf(rows).join(' '), DigestLength)};
    if (!codeDigest.isEmpty())
        rows.last() << codeDigest;
    return rows;
}

QString codeDigestOf(const Plan &plan, const QList<GeneratedFile> &files)
{
    QStringList parts{plan.target->projectId(),
                      plan.owner->properties.value(model::property::LoadGroup)};
    for (const GeneratedFile &file : files)
        parts << file.text;
    return model::stableHash(parts.join(QChar(0)), DigestLength);
}

Rows codeRowsOf(const model::Project &project, const QList<GeneratedFile> &files)
{
    Rows rows;
    for (const GeneratedFile &file : files) {
        if (!file.codeDigest.isEmpty()) {
            rows << QJsonArray{file.ownerId,
                               model::shortestName(*project.objects.find(file.ownerId)),
                               file.codeDigest};
        }
    }
    return rows;
}

Rows claimedRowsOf(const ProjectPlan &plan)
{
    Rows rows;
    for (const PlanOutline &outline : plan.outlines) {
        for (const PlannedObject &object : outline.objects)
            rows << QJsonArray{outline.owner->id, object.name, object.location.schema};
    }
    return rows;
}

Rows loaderRowsOf(const ProjectPlan &plan)
{
    Rows rows;
    for (const PlanOutline &outline : plan.outlines) {
        const PlannedObject *loader = outline.loader();
        if (!loader)
            continue;
        const QString group = outline.owner->properties.value(model::property::LoadGroup);
        rows << QJsonArray{outline.owner->id, model::shortestName(*outline.owner),
                           group.isEmpty() ? QJsonValue() : group,
                           generatorOf(*plan.target).pathOf(loader->location), rows.size() + 1};
    }
    return rows;
}

Rows keptRowsOf(const ProjectPlan &plan)
{
    Rows rows;
    for (const PlanOutline &outline : plan.outlines) {
        for (const PlannedObject &object : outline.objects)
            rows << QJsonArray{outline.owner->id, model::keyOf(object.role), object.location.schema,
                               object.name};
    }
    return rows;
}

QStringList jsonLinesOf(const Rows &rows)
{
    QStringList entries;
    for (const QJsonArray &row : rows)
        entries << QString::fromUtf8(QJsonDocument(row).toJson(QJsonDocument::Compact));
    QStringList lines = entries.isEmpty() ? QStringList{QString()} : sql::packed(entries);
    lines.first().prepend('[');
    lines.last() += ']';
    return lines;
}

sql::Delete releaseWindowsOf(const model::Project &project, const model::Target &target)
{
    const Generator &generator = generatorOf(target);
    sql::Delete removal{sharedTablePath(target, SharedTable::DeployedInputs),
                        {"ProjectId = " + generator.literal(target.projectId())}};
    QStringList ids;
    const QList<model::Ref<model::ModelObject>> objects = project.objects.all();
    for (const model::Ref<model::ModelObject> &object : objects) {
        if (!model::isStage(*object) && !model::isVirtual(*object))
            ids << generator.literal(object->id);
    }
    for (qsizetype start = 0; start < ids.size(); start += LongestInList)
        removal.where << "StageId NOT IN " + sql::listOf(ids.mid(start, LongestInList));
    return removal;
}

} // namespace generators
