#include "generators/sqlite/loader.h"

#include "generators/common/planvariables.h"
#include "generators/plan/queries.h"
#include "generators/routines/load.h"
#include "generators/sqlite/sqlite.h"

#include <QRegularExpression>

namespace generators {
namespace {

Step scriptStep(const QString &sql, const QList<Slot> &into)
{
    return {.kind = Step::Kind::Own, .name = SqliteScript, .statement = sql, .into = into};
}

Variables withSet(Variables variables, int setNumber)
{
    const Variables set = variables.find("sets")->items().value(setNumber - 1);
    for (const char *name : {"number", "setName", "setLiteral", "incrementRows", "notedId"}) {
        if (const Variables *value = set.find(name))
            variables.set(name, *value);
    }
    return variables;
}

model::Status useStepTemplates(Steps &steps, const Templates &templates, const Variables &variables)
{
    for (Step &step : steps) {
        if (step.kind == Step::Kind::Call || !templates.contains(step.name)) {
            if (model::Status inner = useStepTemplates(step.steps, templates, variables); !inner)
                return inner;
            continue;
        }
        const auto sql = templates.render(
            step.name, step.setNumber > 0 ? withSet(variables, step.setNumber) : variables);
        if (!sql)
            return sql.error();
        step = scriptStep(*sql, step.into);
    }
    return {};
}

} // namespace

model::Result<Steps> sqliteLoaderOf(const Plan &plan, const Templates &templates)
{
    const PlannedObject *loader = plan.object(model::Role::Loader);
    if (!loader) {
        const sql::Select count{{{"COUNT(*)", "row_count"}}, {{pathOf(plan, model::Role::Result)}}};
        return Steps{step::read(count), endOfLoad(plan)};
    }
    Variables variables = sqliteVariables(plan);
    selectObject(variables, plan, *loader);
    const model::Result<QString> text = templates.render("loader", variables);
    if (!text)
        return text.error();
    Steps load = loadStepsOf(plan);
    if (const model::Status used = useStepTemplates(load, templates, variables); !used)
        return used.error();

    static const QRegularExpression place("^ *CALL load_steps;$",
                                          QRegularExpression::MultilineOption);
    const QStringList scripts = text->split(place);
    Steps steps;
    for (const QString &script : scripts) {
        if (!steps.isEmpty())
            steps << load;
        steps << scriptStep(script, {slotNamed("row_count")});
    }
    // A loader that is all the user's is still logged, and its window still awaited.
    if (scripts.size() == 1)
        steps << endOfLoad(plan);
    return steps;
}

} // namespace generators
