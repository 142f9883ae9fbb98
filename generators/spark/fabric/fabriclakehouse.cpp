#include "generators/spark/deployment.h"
#include "generators/spark/fabric/notebookitem.h"
#include "generators/spark/notebookplatform.h"
#include "generators/spark/sources/jdbcread.h"
#include "model/platform/variables.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace generators {
namespace {

constexpr auto KeyVault = "key-vault";
constexpr int MaxLakehouseNameLength = 255;
constexpr int EndpointTextBytes = 8000;
// A workspace holds 1,000 items. These leave some to the user.
constexpr qsizetype MaxLoaderItems = 800;
constexpr qsizetype MaxCarriers = 100;
// Of the files in one notebook, which is far below Fabric's 32 MB so that it stays quick to open.
constexpr qsizetype CarrierLength = 400'000;

model::Descriptor lakehouseDescriptor()
{
    return {
        .key = "fabric-lakehouse",
        .title = "Fabric Lakehouse",
        .names = {.maxLength = MaxLakehouseNameLength, .forbiddenInObjects = " ./\\\"'#%+:?`"},
        .defaultSourceSchema = "dbo",
        .variables = {{model::variable::StageDatabase,
                       {QT_TRANSLATE_NOOP("Tr", "The lakehouse of the Stage layer.")},
                       "{project}"}},
        .systemVariables =
            {model::variable::sourceDatabase(),
             model::variable::fileRoot("Files/{system}"),
             {KeyVault,
              {QT_TRANSLATE_NOOP(
                  "Tr", "The address of the Azure Key Vault that holds its user and password.")},
              "https://your-vault.vault.azure.net/",
              {model::Access::Jdbc}}},
        .hasGrants = false};
}

// In order, so that an edit changes few of them.
QList<QList<Variables>> inPortions(const QList<GeneratedFile> &files)
{
    qsizetype total = 0;
    for (const GeneratedFile &file : files)
        total += file.text.size();
    const qsizetype limit = std::max(CarrierLength, total / MaxCarriers);
    QList<QList<Variables>> portions;
    qsizetype length = limit;
    for (const GeneratedFile &file : files) {
        if (length >= limit) {
            portions.emplaceBack();
            length = 0;
        }
        portions.last() << fileVariables(file);
        length += file.text.size();
    }
    return portions;
}

void checkLongTexts(const Plan &plan, QList<model::Finding> &findings)
{
    const auto isLong = [](const Column &column) {
        using model::TypeKind;
        const model::DataType &type = column.type;
        return !column.term.startsWith("BG_")
               && (type.kind == TypeKind::Json || type.kind == TypeKind::Xml
                   || (type.kind == TypeKind::String
                       && (!type.isBounded() || type.size > EndpointTextBytes)));
    };
    const auto found = std::ranges::find_if(plan.resultColumns, isLong);
    // The objects above it would only say the same again.
    if (found == plan.resultColumns.end() || !model::isStage(*plan.owner))
        return;
    findings << model::Finding{
        .severity = model::Severity::Warning,
        .code = "endpoint-cuts-text",
        .message = Tr::tr("The lakehouse's SQL endpoint shows only the first 8,000 bytes of long "
                          "texts such as '%1'. Read them from Spark, or give them a length.")
                       .arg(found->term),
        .term = found->term};
}

void checkSecretNames(const Plan &plan, QList<model::Finding> &findings)
{
    static const QRegularExpression allowed(R"(\A[A-Za-z0-9-]{1,127}\z)");
    for (const PlannedSet &set : plan.sets) {
        for (const PlannedSource &source : set.sources) {
            for (const char *key : {UserSecret, PasswordSecret}) {
                if (source.access != model::Access::Jdbc
                    || plan.target->variable(*source.system, key).contains(allowed))
                    continue;
                findings << model::Finding{
                    .code = "variable-invalid",
                    .message = Tr::tr("Key Vault takes only letters, digits and hyphens in a "
                                      "secret's name. Change the variable %1.")
                                   .arg(model::variable::systemKey(source.system->name, key))};
                return;
            }
        }
    }
}

class FabricLakehouse final : public NotebookPlatform
{
public:
    FabricLakehouse()
        : NotebookPlatform(lakehouseDescriptor(), "spark/fabric", "{hyphenated-system}")
    {
    }

    QList<model::Finding> check(const Plan &plan) const override
    {
        QList<model::Finding> findings = NotebookPlatform::check(plan);
        checkLongTexts(plan, findings);
        checkSecretNames(plan, findings);
        return findings;
    }

    // Rows are added one at a time, so the per-row number is 1.
    sql::Expr nextIncrementId(const sql::Expr &table, const sql::Expr &loadTimestamp) const override
    {
        return "GREATEST(unix_millis(" + loadTimestamp
               + ") * 1000, (SELECT COALESCE(MAX(BG_ID), 0) FROM " + table + ")) + 1";
    }

    QString secretCall(const model::Target &target, const model::SourceSystem &system,
                       const QString &variable) const override
    {
        return "notebookutils.credentials.getSecret("
               + pythonString(target.variable(system, KeyVault)) + ", "
               + pythonString(target.variable(system, variable)) + ')';
    }

protected:
    // The lakehouse's SQL endpoint cannot see a TIMESTAMP_NTZ. The notebooks work in UTC instead.
    QString zonelessTimestamp() const override { return "TIMESTAMP"; }

    QList<GeneratedFile> notebookFiles(GeneratedFile file, const QString &identity,
                                       const QList<NotebookCell> &cells) const override
    {
        const QString base = file.path;
        const auto beside = [&](const QString &path, const QString &text) {
            return GeneratedFile{.path = path,
                                 .language = Language::Json,
                                 .text = text,
                                 .ownerId = file.ownerId,
                                 .ownerName = file.ownerName,
                                 .type = file.type};
        };
        file.path = base + ".Notebook/notebook-content.py";
        file.text = fabricNotebookContent(cells);
        return {file, beside(base + ".Notebook/.platform", fabricPlatformFile(file.name, identity)),
                beside(base + ".ipynb", jupyterNotebook(cells))};
    }

    bool carriesLoaders(qsizetype projectSize) const override
    {
        return projectSize > MaxLoaderItems;
    }

    // A notebook is an item of the workspace, and has no files beside it.
    Files carriers(const ProjectPlan &plan, const QList<GeneratedFile> &ownedFiles,
                   const Templates &templates, Variables &variables) const override
    {
        const bool hasLoaders = carriesLoaders(plan.project->objects.size());
        QList<GeneratedFile> definitions;
        QList<GeneratedFile> loaders;
        for (const GeneratedFile &file : ownedFiles) {
            if (file.deploys || file.path.endsWith(DeploymentFileName))
                definitions << file;
            else if (hasLoaders && file.kind == model::ObjectKind::Notebook)
                loaders << GeneratedFile{.path = file.name, .text = file.text};
        }
        variables.set("loaders", false);
        Files first = carriersOf(plan, {"STG_Definitions", "definitions", "STG_Deploy"},
                                 definitions, templates, variables);
        if (!first || !hasLoaders)
            return first;
        const Files second = carriersOf(plan, {"STG_Loaders", "loaders", "STG_RunAll"}, loaders,
                                        templates, variables);
        return second ? Files(*first + *second) : second;
    }

    QString notebookReference(const QString & /*folder*/, const QString & /*path*/,
                              const QString &name) const override
    {
        return name;
    }

    void addPlatformVariables(const model::Target & /*target*/, Variables &variables) const override
    {
        variables.set("utilities", "notebookutils");
        variables.set("hasIdentity", false);
        variables.set("hasKeys", false);
        variables.set("catalogPrefix", "");
    }

    void addProjectVariables(const ProjectPlan &plan, Variables &variables) const override
    {
        const QString name = withoutPythonMarks(plan.target->stageLocation({}).database);
        const QJsonObject session{{"defaultLakehouse", QJsonObject{{"name", name}}}};
        variables.set("sessionJson", QString::fromUtf8(QJsonDocument(session).toJson().trimmed()));
    }

private:
    struct Cargo
    {
        QString name;
        // Gets the notebooks' names.
        const char *variable;
        QString reader;
    };

    Files carriersOf(const ProjectPlan &plan, const Cargo &cargo, const QList<GeneratedFile> &files,
                     const Templates &templates, Variables &variables) const
    {
        Variables own{{"project", variables.at("project")}, {"reader", cargo.reader}};
        addPythonMarks(own);
        QList<GeneratedFile> notebooks;
        QStringList names;
        const QList<QList<Variables>> portions = inPortions(files);
        for (const QList<Variables> &portion : portions) {
            const QString name =
                cargo.name
                + (names.isEmpty() ? QString() : '_' + QString::number(names.size() + 1));
            names << pythonString(name);
            own.set("files", portion);
            Files written = filesFrom(
                {.path = name, .name = name, .kind = model::ObjectKind::Notebook},
                plan.target->projectName() + '/' + name, templates.render("carrier", own));
            if (!written)
                return written;
            notebooks << *written;
        }
        variables.set(cargo.variable, Variables{{"carriers", names}});
        return notebooks;
    }
};

} // namespace

const Generator &fabricLakehouse()
{
    static const FabricLakehouse generator;
    return generator;
}

} // namespace generators
