#include "generators/generator.h"

#include "generators/common/planvariables.h"
#include "generators/common/projectvariables.h"
#include "generators/common/stepvariables.h"
#include "generators/plan/copiedvalues.h"
#include "generators/routines/declaration.h"
#include "generators/scheduling/dag.h"
#include "model/names.h"

namespace generators {

namespace {

// After the comment that the file begins with.
void insertAtStart(QString &text, const QString &addition)
{
    qsizetype start = 0;
    while (QStringView(text).sliced(start).startsWith(u"--") && text.indexOf('\n', start) >= 0)
        start = text.indexOf('\n', start) + 1;
    text.insert(start, addition);
}

// Outside the objects' own templates, so that no override can leave it out.
model::Status addBookkeeping(QList<GeneratedFile> &files, const Plan &plan,
                             const Templates &templates, Variables &variables)
{
    const auto deploys = [](const GeneratedFile &file) { return file.deploys; };
    const auto first = std::find_if(files.begin(), files.end(), deploys);
    if (first == files.end() || !templates.contains("begin-deployment"))
        return {};
    first->codeDigest = codeDigestOf(plan, files);
    variables.set("declaration", jsonText(*plan.target, declarationOf(plan, first->codeDigest)));
    const auto begin = templates.render("begin-deployment", variables);
    const auto finish = begin ? templates.render("finish-deployment", variables) : begin;
    if (!finish)
        return finish.error();
    insertAtStart(first->text, *begin);
    std::find_if(files.rbegin(), files.rend(), deploys)->text += *finish;
    if (!plan.history)
        return {};
    const auto check = templates.render(CheckRole, variables);
    if (!check)
        return check.error();
    files.prepend({.path = folderOf(*plan.owner) + "/check.sql",
                   .text = *check,
                   .role = CheckRole,
                   .deploys = true,
                   .ownerId = plan.owner->id,
                   .ownerName = plan.owner->name,
                   .type = plan.owner->type});
    return {};
}

} // namespace

QString folderOf(const model::ModelObject &object)
{
    const model::ObjectType &type = model::typeOf(object);
    return (model::isStage(object) ? "stages" : model::keyOf(type.layer) + '/' + type.key) + '/'
           + model::safeFileName(object.name);
}

Generator::Generator(model::Descriptor descriptor, QStringList templateFolders)
    : Platform(std::move(descriptor))
    , m_templateFolders(std::move(templateFolders))
{
    m_templateFolders << "common";
}

Templates Generator::templates(const model::ProjectSettings &settings) const
{
    return {key(), m_templateFolders, settings.templates};
}

QString Generator::expressionKey(const model::Target & /*target*/) const
{
    return key();
}

void Generator::refine(Plan & /*plan*/) const {}

void Generator::adjustLoad(const Plan & /*plan*/, Steps & /*steps*/) const {}

Steps Generator::sourceCheck(const Plan &plan) const
{
    const QList<CopiedValue> values = roundableValuesOf(plan);
    if (values.isEmpty())
        return {};
    const QString view = pathOf(plan.object(model::Role::Source)->location);
    return failureOn(outgrownValueIn(plan, view, values));
}

Steps Generator::failureOn(sql::Query query)
{
    return {step::read(std::move(query))
                .named(hook::CheckSources)
                .because("A source column that was widened must not be rounded."),
            step::fail("problem")};
}

bool Generator::deploys(const PlannedObject &object) const
{
    return object.kind != model::ObjectKind::File;
}

Host Generator::host(const model::Target &target) const
{
    return {&target};
}

QString Generator::routineName(const model::Target &target, RoutineKind kind) const
{
    QString name = "STG_";
    const QStringList words = model::keyOf(kind).split('-');
    for (const QString &word : words)
        name += word.first(1).toUpper() + word.sliced(1);
    return target.sharedName(name);
}

QString Generator::routinePath(const model::Target &target, RoutineKind kind) const
{
    return stageObject(target, routineName(target, kind));
}

QString Generator::slotType(const Slot &slot) const
{
    return slot.typeSql.isEmpty() ? typeFor({slot.type}).sql : slot.typeSql;
}

QList<model::Finding> Generator::check(const Plan & /*plan*/) const
{
    return {};
}

model::Result<Variables> Generator::jobTimes(const model::Target & /*target*/,
                                             const model::Timetable & /*timetable*/) const
{
    return Variables(false);
}

Files Generator::ownedFiles(const Plan &plan, const Templates &templates) const
{
    Variables variables = planVariables(plan);
    addPlanVariables(plan, variables);
    variables.set("load", loadVariables(plan, templates, variables.at("sets").items()));
    Files files = objectFiles(plan, plan.objects, variables, templates);
    if (!files)
        return files;
    if (const model::Status added = addBookkeeping(*files, plan, templates, variables); !added)
        return added.error();
    return files;
}

Files Generator::projectFiles(const ProjectPlan &plan, const QList<GeneratedFile> &ownedFiles,
                              const Templates &templates) const
{
    const QList<SharedFile> shared = sharedFiles(plan) + dagFiles(plan);
    QList<GeneratedFile> files;
    for (const SharedFile &entry : shared)
        files << entry.file;
    Variables variables = projectVariables(plan, files, ownedFiles);
    if (descriptor().hasIncrementTable)
        variables.set("routines", routineVariables(host(*plan.target), templates));
    addProjectVariables(plan, variables);
    for (qsizetype index = 0; index < shared.size(); ++index) {
        auto text = templates.render(shared.at(index).templateName, variables);
        if (!text)
            return text.error();
        files[index].text = std::move(*text);
    }
    return files;
}

Files Generator::inLayout(const ProjectPlan & /*plan*/, const QList<GeneratedFile> &files,
                          const Templates & /*templates*/) const
{
    return files;
}

QStringList Generator::statementsOf(const QString & /*script*/) const
{
    return {};
}

QString Generator::loaderCall(const Plan & /*plan*/, const QString & /*loadTimestamp*/,
                              const QString & /*runId*/) const
{
    return {};
}

void Generator::place(const Plan &plan, const PlannedObject &object, GeneratedFile &file) const
{
    file.path = folderOf(*plan.owner) + '/' + model::safeFileName(object.name) + ".sql";
}

void Generator::addPlanVariables(const Plan & /*plan*/, Variables & /*variables*/) const {}

QList<SharedFile> Generator::sharedFiles(const ProjectPlan & /*plan*/) const
{
    return {};
}

void Generator::addProjectVariables(const ProjectPlan & /*plan*/, Variables & /*variables*/) const
{
}

Files Generator::objectFiles(const Plan &plan, const QList<PlannedObject> &objects,
                             Variables &variables, const Templates &templates) const
{
    QList<GeneratedFile> files;
    for (const PlannedObject &object : objects) {
        selectObject(variables, plan, object);
        auto text = templates.render(model::keyOf(object.role), variables);
        if (!text)
            return text.error();
        files << fileOf(plan, object);
        files.last().text = std::move(*text);
    }
    return files;
}

GeneratedFile Generator::fileOf(const Plan &plan, const PlannedObject &object) const
{
    GeneratedFile file{.path = {},
                       .role = model::keyOf(object.role),
                       .name = object.name,
                       .kind = object.kind,
                       .deploys = deploys(object),
                       .ownerId = plan.owner->id,
                       .ownerName = plan.owner->name,
                       .type = plan.owner->type,
                       .schema = object.location.schema};
    if (object.readsSources) {
        for (const PlannedSet &set : plan.sets) {
            for (const PlannedSource &source : set.sources)
                file.inputs << (source.object ? source.location.name : source.source->name);
        }
        file.inputs.removeDuplicates();
    }
    for (const model::Role role : object.inputs)
        file.inputs << plan.object(role)->name;
    place(plan, object, file);
    return file;
}

const Generator &generatorOf(const model::Target &target)
{
    return static_cast<const Generator &>(target.platform());
}

} // namespace generators
