#include "generators/dbt/models.h"

#include "generators/common/planvariables.h"
#include "generators/common/quotedtext.h"
#include "generators/dbt/deployment.h"
#include "generators/dbt/dropin.h"
#include "generators/dbt/historymodel.h"
#include "generators/dbt/incrementalmodel.h"
#include "generators/dbt/jinja.h"
#include "generators/dbt/properties.h"
#include "generators/dbt/readroles.h"
#include "generators/plan/queries.h"

namespace generators {
namespace {

using model::Role;

QString referenceTo(const Plan &plan, Role role)
{
    return refCall(plan.object(role)->name);
}

void addQueriesWithHoles(const Plan &plan, Variables &variables)
{
    const Role resultInput = plan.object(Role::Result)->inputs.constFirst();
    variables.set("resultQuery",
                  printed(plan, resultOf(plan, hole(referenceTo(plan, resultInput)))));
    if (plan.object(Role::Current))
        variables.set(
            "currentQuery",
            printed(plan, sql::Query(currentOf(plan, hole(referenceTo(plan, Role::Result))))));
    if (plan.history && !plan.shape.isVirtual)
        variables.set("historyLoad", historyLoadVariables(plan));
    if (!plan.deduplication)
        return;
    const QString source = hole(referenceTo(plan, Role::Source));
    variables.set("deduplicationQuery", printed(plan, sql::Query(deduplicationOf(plan, source))));
    variables.set("deduplicatedWindow",
                  printed(plan, sql::Query(deduplicationOf(plan, "window_rows"))));
}

void referToModels(const Plan &plan, Variables &variables)
{
    const auto refer = [&](const char *variable, Role role) {
        if (plan.object(role))
            variables.at(variable).set("qualified", jinjaValue(referenceTo(plan, role)));
    };
    refer("source", Role::Source);
    refer("deduplication", Role::Deduplication);
    refer("storage", Role::Storage);
    refer("lastView", plan.lastViewRole());
    for (const char *name : {"sourceQuery", "deduplicationQuery", "resultQuery", "currentQuery",
                             "historyLoad", "incremental"}) {
        if (variables.find(name))
            fillHoles(variables.at(name));
    }
}

Variables unreadWindowVariables(const Plan &plan, const StoredValue &storedValue)
{
    QList<Variables> columns;
    for (const Column &column : plan.resultColumns) {
        columns << Variables{{"key", doubleQuoted(column.name.toLower())},
                             {"stored", jinjaText(storedValue(column))},
                             {"quoted", jinjaText(column.quoted)},
                             {"type", jinjaText(column.platformType.sql)}};
    }
    return {{"stageId", doubleQuoted(plan.owner->id)},
            {"windowColumn", windowColumnOf(*plan.target).quoted},
            {"keptColumns", columns}};
}

bool readsNameWithCarriageReturn(const Plan &plan)
{
    for (const PlannedSet &set : plan.sets) {
        for (const PlannedSource &source : set.sources) {
            for (const model::SourceTerm &term : source.source->terms) {
                if (term.name.contains(u'\r'))
                    return true;
            }
        }
    }
    return false;
}

} // namespace

Plan withReferences(Plan plan)
{
    for (PlannedSet &set : plan.sets) {
        for (PlannedSource &source : set.sources) {
            source.relation = hole(source.object ? refCall(source.location.name)
                                                 : sourceCall(*plan.target, source));
            if (source.composite)
                source.composite = std::make_shared<const Plan>(withReferences(*source.composite));
        }
    }
    if (!plan.history)
        return plan;
    for (QList<PlannedParent> *parents :
         {&plan.history->lookups, &plan.history->satellites, &plan.history->unitedInputs}) {
        for (PlannedParent &parent : *parents)
            parent.relation = hole(refCall(parent.location.name));
    }
    return plan;
}

Variables modelVariables(const Plan &plan, const QStringList &tableSettings,
                         const QStringList &valueCheck, const StoredValue &storedValue)
{
    const model::Target &target = *plan.target;
    Variables variables = planVariables(plan);
    if (plan.memory)
        variables.set("incremental", incrementalModelVariables(plan));
    variables.set("carrier", quotedTerm(target, "BG_IsCarrier"));
    variables.set("loadTimestampType", plan.resultColumns.constFirst().platformType.sql);
    variables.set("valueCheck", valueCheck);
    addQueriesWithHoles(plan, variables);
    variables.changeTexts('{', jinjaText);
    if (readsNameWithCarriageReturn(plan))
        variables.changeTexts('\r', withCarriageReturnsKept);

    // From here on, texts are Jinja.
    addReadRoles(plan, variables);
    referToModels(plan, variables);
    variables.set("tags", tagsOf({plan.owner}));
    addLayoutVariables(target, variables);
    variables.set("tableSettings", tableSettings);
    variables.set("unread", keepsUnreadWindows(plan) ? unreadWindowVariables(plan, storedValue)
                                                     : Variables(false));
    // A Stage lies in the profile's schema.
    const QString schema = layerSchemaOf(target, *plan.owner);
    variables.set("ownSchema", model::isStage(*plan.owner)
                                   ? QString()
                                   : doubleQuoted(quotableName(target, schema)));
    if (plan.history)
        variables.set("dependencies", dependenciesOf(plan));
    if (isDeployedByHook(plan))
        variables.set("declared", declaredVariables(plan));
    return variables;
}

Files modelCompanions(const Plan &plan, const Variables &modelVariables, const Templates &templates)
{
    Files files = propertyFiles(plan, templates);
    if (files && isDeployedByHook(plan)) {
        const auto text = templates.render("object-macros", modelVariables);
        if (!text)
            return text.error();
        *files << GeneratedFile{"macros/" + folderOf(*plan.owner) + ".sql", Language::Jinja, *text};
    }
    if (!files)
        return files;
    for (GeneratedFile &file : *files) {
        file.ownerId = plan.owner->id;
        file.ownerName = plan.owner->name;
    }
    return files;
}

} // namespace generators
