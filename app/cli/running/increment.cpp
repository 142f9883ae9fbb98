#include "app/cli/arguments.h"
#include "app/cli/commands/commands.h"
#include "app/cli/running/destination.h"
#include "app/cli/running/tableoutput.h"
#include "app/cli/targeting.h"
#include "app/runtime/loading/increments.h"
#include "model/editing/lookup.h"

namespace cli {
namespace {

using runtime::IncrementChange;

std::optional<IncrementChange> incrementChangeOf(const Call &call)
{
    using Kind = IncrementChange::Kind;
    const auto bound = [&](const char *option) {
        return call.has(option) ? QString("").append(call.value(option)) : QString();
    };
    for (const auto &[option, kind] :
         {std::pair("--reset", Kind::Reset), std::pair("--replay-last", Kind::RepeatLast),
          std::pair("--set", Kind::SetThreshold), std::pair("--range", Kind::AddRange)}) {
        if (call.has(option))
            return IncrementChange{kind, call.value("--dataflow-set"), call.value("--set"),
                                   bound("--from"), bound("--to")};
    }
    return std::nullopt;
}

Outcome printIncrementSql(const Call &call, const model::Project &project,
                          const model::Ref<model::ModelObject> &stage)
{
    const model::Result<model::Target> target = targetOf(call, project);
    if (!target)
        return target.error();
    const generators::Plan plan = generators::planFor(project, *target, stage);
    const auto query = runtime::incrementQuery(plan, call.value("--dataflow-set"));
    if (!query)
        return query.error();
    const std::optional<IncrementChange> change = incrementChangeOf(call);
    const auto statements =
        change ? runtime::incrementStatements(plan, *change) : QStringList{*query};
    if (!statements)
        return statements.error();
    call.out << statements->join(";\n\n") << ";\n";
    return {};
}

Outcome manageIncrements(const Call &call, runtime::StageLayer &layer,
                         const model::Ref<model::ModelObject> &stage)
{
    if (const std::optional<IncrementChange> change = incrementChangeOf(call)) {
        if (const model::Status changed = runtime::changeIncrements(layer, stage, *change);
            !changed)
            return changed;
    }
    const auto rows = runtime::listIncrements(layer, stage, call.value("--dataflow-set"));
    if (!rows)
        return rows.error();
    const auto columns =
        layer.planOf(stage).increment.value_or(generators::IncrementPlan()).columns;
    TableOutput output(call.out, TableOutput::formatOf(call), [&](int column) {
        return columns.value(column).type.isInteger() ? runtime::ValueKind::Integer
                                                      : runtime::ValueKind::Text;
    });
    output.print(*rows);
    output.finish();
    return {};
}

Outcome runIncrement(const Call &call)
{
    if (call.countOf({"--reset", "--replay-last", "--set", "--range"}) > 1)
        return Outcome::wrongUsage(
            Tr::tr("Give only one of --reset, --replay-last, --set and --range."));
    if (call.countOf({"--from", "--to"}) > 0 && !call.has("--range"))
        return Outcome::wrongUsage(Tr::tr("--from and --to belong to --range."));
    if (call.has("--sql") && isLive(call))
        return Outcome::wrongUsage(
            Tr::tr("--sql only prints a statement, and takes no connection."));
    const auto project = call.readProject();
    if (!project)
        return project.error();
    const auto stage = model::findObject(*project, call.value("OBJECT"));
    if (!stage)
        return stage.error();
    if (call.has("--sql"))
        return printIncrementSql(call, *project, *stage);
    return withStageLayer(call, *project, [&](runtime::StageLayer &layer) {
        return manageIncrements(call, layer, *stage);
    });
}

} // namespace

Command incrementCommand()
{
    const QList<Parameter> parameters{
        objectParameter(),
        {"--dataflow-set", Parameter::Optional, Tr::tr("NAME: The dataflow set; by default all.")},
        {"--reset", Parameter::Flag, Tr::tr("The next load reads every row.")},
        {"--replay-last", Parameter::Flag, Tr::tr("The next load repeats the last window.")},
        {"--set", Parameter::Optional,
         Tr::tr("VALUE: The next load reads the rows above this value.")},
        {"--range", Parameter::Flag,
         Tr::tr("Adds a pending range, with Increment Management Type User.")},
        {"--from", Parameter::Optional, Tr::tr("VALUE: The range begins above this value.")},
        {"--to", Parameter::Optional, Tr::tr("VALUE: The range ends with this value.")},
        {"--sql", Parameter::Flag, Tr::tr("Only prints the statement for the platform.")},
        {"--json", Parameter::Flag, Tr::tr("Prints the rows as JSON.")}};
    return {"increment", Tr::tr("Lists an object's increment rows, or adds one."),
            parameters + destinationParameters(), runIncrement};
}

} // namespace cli
