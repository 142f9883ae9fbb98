#include "generators/spark/notebookplatform.h"

#include "generators/common/grants.h"
#include "generators/common/planvariables.h"
#include "generators/common/projectvariables.h"
#include "generators/common/sharedtables.h"
#include "generators/common/stepvariables.h"
#include "generators/plan/duerows.h"
#include "generators/scheduling/dag.h"
#include "generators/spark/deployment.h"
#include "generators/spark/loadervariables.h"
#include "generators/spark/loadsteps.h"
#include "generators/spark/outgrown.h"
#include "generators/spark/sources/fileread.h"
#include "generators/spark/sources/jdbcread.h"
#include "generators/spark/window.h"
#include "model/names.h"

namespace generators {
namespace {

using model::Access;
using model::ObjectKind;
using model::Role;

// Spark has no fixed limit; this is the most that a Source can have, and the default terms.
constexpr int MaxNotebookColumns = 4200;
constexpr auto RoutinesNotebook = "STG_Routines";
constexpr auto SchemaRole = "schema";

model::Descriptor withNotebookAccesses(model::Descriptor descriptor, const QString &secretStem)
{
    descriptor.accesses = {Access::Table, Access::Files, Access::Jdbc};
    descriptor.fileFormats = {model::FileFormat::Delimited, model::FileFormat::JsonLines,
                              model::FileFormat::Parquet};
    descriptor.fileTraits = {model::FileTrait::Gzip, model::FileTrait::BackslashEscapes,
                             model::FileTrait::TrimmedSpaces, model::FileTrait::NullMarkers};
    descriptor.maxColumns = MaxNotebookColumns;
    descriptor.tracksFiles = true;
    descriptor.properties << jdbcProperties();
    descriptor.systemVariables << jdbcVariables(secretStem);
    descriptor.restrictions << model::Restriction{
        model::property::IncrementManagement,
        "user",
        {Access::Files, Access::Jdbc},
        {QT_TRANSLATE_NOOP("Tr", "With the access 'files' or 'jdbc', only Auto is offered.")}};
    return descriptor;
}

SharedFile sharedTableFile(const ProjectPlan &plan, SharedTable table, const QString &role)
{
    const QString name = sharedTableName(*plan.target, table);
    return {role,
            {.path = "shared/" + name + ".sql",
             .role = role,
             .name = name,
             .kind = ObjectKind::Table,
             .deploys = true}};
}

QList<SharedFile> schemaFiles(const ProjectPlan &plan)
{
    QList<model::Layer> layers{model::Layer::Stage};
    for (const PlanOutline &outline : plan.outlines)
        layers << model::typeOf(*outline.owner).layer;
    QList<SharedFile> files;
    QStringList names;
    for (const model::Layer layer : std::as_const(layers)) {
        const QString name = plan.target->schemaOf(layer);
        if (names.contains(name))
            continue;
        const QString suffix = names.isEmpty() ? QString() : '-' + model::keyOf(layer);
        names << name;
        files << SharedFile{SchemaRole,
                            {.path = "shared/schema" + suffix + ".sql",
                             .role = SchemaRole,
                             .name = name,
                             .deploys = true}};
    }
    return files;
}

SharedFile sharedNotebook(const QString &role, const QString &name)
{
    return {role, {.path = name, .role = role, .name = name, .kind = ObjectKind::Notebook}};
}

// Whether the driver gives it as an exact number or a date.
bool arrivesExactly(const model::SourceTerm &term)
{
    return term.type.isInteger() || term.type.kind == model::TypeKind::Decimal
           || term.type.kind == model::TypeKind::Date;
}

// The notebook that carries it has the parameters and the routines.
GeneratedFile asCarriedLoader(GeneratedFile file, const QList<NotebookCell> &cells)
{
    QStringList codes;
    for (const NotebookCell &cell : cells) {
        if (!cell.holdsParameters && !cell.code.startsWith('%'))
            codes << cell.code;
    }
    file.path += ".py";
    file.language = Language::Python;
    file.text = codes.join("\n\n") + '\n';
    return file;
}

} // namespace

NotebookPlatform::NotebookPlatform(model::Descriptor descriptor, const QString &folder,
                                   const QString &secretStem)
    : SparkSql(withNotebookAccesses(std::move(descriptor), secretStem), {folder, "spark"})
{
}

model::ObjectKinds NotebookPlatform::objectsFor(const model::ObjectShape &shape) const
{
    model::ObjectKinds objects = Platform::objectsFor(shape);
    if (objects.contains(Role::Loader))
        objects[Role::Loader] = ObjectKind::Notebook;
    return objects;
}

void NotebookPlatform::refine(Plan &plan) const
{
    for (PlannedSet &set : plan.sets) {
        for (PlannedSource &source : set.sources) {
            if (source.access != Access::Table)
                source.relation = temporaryView(plan, set, source);
        }
        keepBrokenRows(plan, set);
    }
    findNewestFolder(plan);
    if (plan.memory && readsOutsideTables(plan))
        plan.memory->rowsInLoader = quoted(plan.object(Role::AllRows)->name);
}

void NotebookPlatform::adjustLoad(const Plan &plan, Steps &steps) const
{
    adjustForSpark(plan, steps);
}

// Each statement on Delta takes a second or more. So the lists are temporary views, and each
// statement of a deployment serves all objects.
Host NotebookPlatform::host(const model::Target &target) const
{
    return {.target = &target,
            .loaders = "stg_loaders",
            .keptObjects = "stg_kept_objects",
            .listedObjects = sql::heldName("object_list"),
            .declarations = "stg_declarations",
            .deploysAllAtOnce = true,
            .foldsNames = true};
}

QString NotebookPlatform::routineName(const model::Target & /*target*/, RoutineKind kind) const
{
    return model::keyOf(kind).replace('-', '_');
}

QList<model::Finding> NotebookPlatform::check(const Plan &plan) const
{
    return SparkSql::check(plan) + checkFileReads(plan) + checkJdbcReads(plan);
}

Files NotebookPlatform::ownedFiles(const Plan &plan, const Templates &templates) const
{
    Variables deployed = planVariables(plan);
    addNotebookVariables(*plan.target, folderOf(*plan.owner), deployed);
    addTableVariables(deployed, plan);
    deployed.set("isTemporary", false);
    const bool isCarried = carriesLoaders(plan.projectSize);
    deployed.set("exit", isCarried ? QString("raise SystemExit")
                                   : deployed.at("utilities").text() + ".notebook.exit");
    Variables inLoader = loaderVariables(plan, deployed, templates);

    QList<GeneratedFile> files;
    for (const PlannedObject &object : plan.objects) {
        const bool isTemporary = (object.role == Role::AllRows || object.role == Role::Source
                                  || object.role == Role::Deduplication)
                                 && readsOutsideTables(plan);
        Variables &variables = isTemporary || object.role == Role::Loader ? inLoader : deployed;
        selectObject(variables, plan, object);
        GeneratedFile file = fileOf(plan, object);
        // A notebook is imported, not run by the deployment.
        file.deploys = !isTemporary && object.role != Role::Loader;
        if (object.role == Role::Loader)
            file.path.chop(QStringView(u".sql").size());
        const auto rendered = templates.render(model::keyOf(object.role), variables);
        Files written =
            rendered && isCarried && object.role == Role::Loader
                ? Files(QList{asCarriedLoader(file, notebookCells(*rendered))})
                : filesFrom(file, plan.target->projectName() + '/' + plan.owner->id, rendered);
        if (!written)
            return written;
        files << *written;
    }
    files.first().codeDigest = codeDigestOf(plan, files);
    return files << deploymentFile(plan, files);
}

Files NotebookPlatform::projectFiles(const ProjectPlan &plan,
                                     const QList<GeneratedFile> &ownedFiles,
                                     const Templates &templates) const
{
    const QList<SharedFile> shared = sharedFiles(plan) + dagFiles(plan);
    QList<GeneratedFile> placed;
    for (const SharedFile &entry : shared)
        placed << entry.file;
    Variables variables = projectVariables(plan, placed, ownedFiles);
    addNotebookVariables(*plan.target, {}, variables);
    addProjectVariables(plan, variables);
    variables.set("projectId", pythonString(plan.target->projectId()));
    variables.set("projectName", pythonString(plan.target->projectName()));
    variables.set("stageSchema", pythonString(plan.target->schemaOf(model::Layer::Stage)));
    variables.set("grantRows",
                  pythonRows(grantRowsOf(plan, callersLoadRights(*plan.target, {"MODIFY"}))));
    variables.set("schemaGrants", schemaGrantsOf(plan));
    variables.set("routines", routineVariables(host(*plan.target), templates));
    Files carrying = carriers(plan, ownedFiles, templates, variables);
    if (!carrying)
        return carrying;
    QList<GeneratedFile> files;
    bool hasLists = false;
    for (const SharedFile &entry : shared) {
        // Those that deploy come first, so the lists are whole by now.
        if (!entry.file.deploys && !std::exchange(hasLists, true))
            addFileLists(plan, files + ownedFiles, variables);
        if (entry.file.role == SchemaRole)
            variables.set("quotedSchema", quoted(entry.file.name));
        Files written = filesFrom(entry.file, plan.target->projectName() + '/' + entry.file.role,
                                  templates.render(entry.templateName, variables));
        if (!written)
            return written;
        files << *written;
    }
    return files + *carrying;
}

bool NotebookPlatform::carriesLoaders(qsizetype /*projectSize*/) const
{
    return false;
}

Files NotebookPlatform::carriers(const ProjectPlan & /*plan*/,
                                 const QList<GeneratedFile> & /*ownedFiles*/,
                                 const Templates & /*templates*/, Variables & /*variables*/) const
{
    return QList<GeneratedFile>();
}

QString NotebookPlatform::quoted(const QString &name) const
{
    return SparkSql::quoted(withoutPythonMarks(name));
}

QString NotebookPlatform::sourceValue(const Plan &plan, const PlannedSource &source,
                                      const model::SourceTerm &term, const Column &column) const
{
    if (source.access != Access::Jdbc)
        return SparkSql::sourceValue(plan, source, term, column);
    // The driver chooses the type in which a value arrives, and the case of a GUID.
    const QString arrived =
        source.alias + '.' + quoted(plan.target->landedName(*source.system, term.name));
    const QString value = converted(arrived, nullptr, column);
    if (staysUnrounded(&term, column) && arrivesExactly(term))
        return "CASE " + sparkRefusal(*this, arrived, term, column) + " ELSE " + value + " END";
    return column.type.kind == model::TypeKind::Uuid ? "lower(" + value + ')' : value;
}

// A Stage's fill checks its values itself.
Steps NotebookPlatform::sourceCheck(const Plan &plan) const
{
    return plan.history ? SparkSql::sourceCheck(plan) : Steps();
}

QString NotebookPlatform::variableName(const QString &name, const Plan *loader) const
{
    if (const Column *column = loader ? filterColumnOfVariable(*loader, name) : nullptr)
        return typedVariable(*loader, name, *column);
    if (slotNamed(name).type.isTemporal())
        return "CAST(" + pythonValueAsLiteral(name) + " AS " + zonelessTimestamp() + ')';
    return pythonValueAsLiteral(name);
}

QString NotebookPlatform::heldName(const QString &variable) const
{
    return pythonValue(variable);
}

// Python would move a moment to the driver's zone, so it comes as text.
sql::Query NotebookPlatform::readInto(sql::Query query) const
{
    for (sql::Item &item : query.selects.first().items) {
        if (slotNamed(item.alias).type.isTemporal())
            item.value = "CAST(" + item.value + " AS STRING)";
    }
    return query;
}

QList<SharedFile> NotebookPlatform::sharedFiles(const ProjectPlan &plan) const
{
    QList<SharedFile> files = schemaFiles(plan);
    files << sharedTableFile(plan, SharedTable::LoadLog, "log")
          << sharedTableFile(plan, SharedTable::DeployedObjects, "deployed-objects")
          << sharedTableFile(plan, SharedTable::DeployedSets, "deployed-sets")
          << sharedTableFile(plan, SharedTable::DeployedTerms, "deployed-terms")
          << sharedTableFile(plan, SharedTable::DeployedInputs, "deployed-inputs")
          << SharedFile{ReleaseWindowsRole,
                        {.path = "shared/release-windows.sql",
                         .role = ReleaseWindowsRole,
                         .deploys = true,
                         .deploysLast = true}}
          << sharedNotebook("routines", RoutinesNotebook)
          << sharedNotebook(DeployRole, "STG_Deploy") << sharedNotebook(RunAllRole, "STG_RunAll");
    if (plan.isComplete)
        files << sharedNotebook("clean-up", "STG_CleanUp");
    return files << SharedFile{ReadmeRole, {"README.md", Language::Markdown, {}, ReadmeRole}};
}

Files NotebookPlatform::filesFrom(GeneratedFile file, const QString &identity,
                                  const model::Result<QString> &rendered) const
{
    if (!rendered)
        return rendered.error();
    if (file.kind == ObjectKind::Notebook) {
        file.language = Language::Python;
        return notebookFiles(std::move(file), identity, notebookCells(*rendered));
    }
    file.text = withParameterMarkers(*rendered);
    return QList<GeneratedFile>{file};
}

void NotebookPlatform::addNotebookVariables(const model::Target &target, const QString &folder,
                                            Variables &variables) const
{
    addPythonMarks(variables);
    addPlatformVariables(target, variables);
    variables.set("routinesNotebook",
                  notebookReference(folder, RoutinesNotebook, RoutinesNotebook));
}

void NotebookPlatform::addFileLists(const ProjectPlan &plan, const QList<GeneratedFile> &files,
                                    Variables &variables) const
{
    QList<Variables> sharedFiles;
    QStringList ownedFiles;
    Rows kept;
    for (const GeneratedFile &file : files) {
        if (file.path.endsWith(DeploymentFileName)) {
            ownedFiles << pythonString(file.path);
        } else if (file.deploys && file.ownerId.isEmpty()) {
            sharedFiles << fileVariables(file);
            sharedFiles.last().set("comesLast", file.deploysLast);
        } else if (file.deploys) {
            kept << QJsonArray{file.ownerId, file.role, file.schema, file.name};
        }
    }
    // Here a loader's name is what runs its notebook, and each row ends with the rank.
    constexpr qsizetype LoaderName = 3;
    Rows loaders = loaderRowsOf(plan);
    auto row = loaders.begin();
    for (const PlanOutline &outline : plan.outlines) {
        if (const PlannedObject *loader = outline.loader()) {
            const QString path = folderOf(*outline.owner) + '/' + model::safeFileName(loader->name);
            row->replace(LoaderName, notebookReference({}, path, loader->name));
            row->append(outline.rank);
            ++row;
        }
    }
    variables.set("sharedFiles", sharedFiles);
    variables.set("stageFiles", ownedFiles);
    variables.set("keptRows", pythonRows(kept));
    variables.set("codeRows", pythonRows(codeRowsOf(*plan.project, files)));
    variables.set("loaderRows", pythonRows(loaders));
}

} // namespace generators
