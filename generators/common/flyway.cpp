#include "generators/common/flyway.h"

#include "generators/common/targetvariables.h"
#include "model/dependencies.h"
#include "model/names.h"

namespace generators {
namespace {

constexpr int MigrationDigestLength = 12;
// Flyway keeps 200 characters of a description.
constexpr qsizetype LongestNameInMigration = 60;
constexpr QStringView PlaceholderStart = u"${";

QString paddedNumber(qsizetype number)
{
    return QString::number(number).rightJustified(3, '0');
}

class Migrations
{
public:
    Migrations(const ProjectPlan &plan, MigrationIs unit)
        : m_plan(&plan)
        , m_unit(unit)
    {
    }

    void addShared(int phase, const QList<GeneratedFile> &shared, const QString &reason = {})
    {
        qsizetype place = 0;
        for (const GeneratedFile &file : shared)
            add("shared", phase, paddedNumber(++place) + '_' + file.role, {file}, reason);
    }

    // One migration runs all checks before any object changes. Each object's migration repeats its
    // own check, which also declares the object.
    void addChecks(const QList<GeneratedFile> &checks)
    {
        if (!checks.isEmpty())
            add("shared", 2, "checks", checks, {});
    }

    // What it depends on must have been added.
    void addObject(const PlanOutline &outline, const GeneratedFile &check,
                   const QList<GeneratedFile> &own)
    {
        const model::ModelObject &object = *outline.owner;
        QStringList inputs;
        const QList<model::Id> ancestors = model::ancestorsOf(*m_plan->project, {object.id});
        for (const model::Id &id : ancestors)
            inputs << m_digests.value(id);
        inputs.sort();
        const QString reason =
            inputs.isEmpty() ? QString() : "what it depends on changes: " + digestOf(inputs);
        const QString name = paddedNumber(outline.rank) + '_' + object.type + '_'
                             + model::safeFileName(object.name).left(LongestNameInMigration) + '_'
                             + model::safeFileName(object.id);
        m_digests.insert(
            object.id, add(folderOf(object).section('/', 0, 0), 3, name, own, reason, check.text));
    }

    QString digestOfAll() const { return digestOf(m_allDigests); }
    const QList<GeneratedFile> &files() const { return m_files; }

private:
    static QString digestOf(const QStringList &texts)
    {
        return model::stableHash(texts.join(QChar(0)), MigrationDigestLength);
    }

    // Gives its digest.
    QString add(const QString &folder, int phase, const QString &name,
                const QList<GeneratedFile> &parts, const QString &reason, const QString &start = {})
    {
        QStringList texts{start};
        for (const GeneratedFile &part : parts)
            texts << part.text;
        texts.removeAll(QString());
        for (QString &text : texts)
            text = withoutByteOrderMark(text).toString();
        QString text = texts.join('\n');
        if (!reason.isEmpty())
            text.prepend("-- Flyway runs this again when " + reason + '\n');
        const QString path = "migrations/" + folder + "/R__stagewright_" + QString::number(phase)
                             + '_' + name + ".sql";
        m_files << GeneratedFile{.path = path, .text = text, .parts = {parts.begin(), parts.end()}};

        // Beside the script, so that they also hold in a project with settings of its own.
        QString settings;
        if (m_unit == MigrationIs::Statements)
            settings += "executeInTransaction=false\n";
        if (text.contains(PlaceholderStart))
            settings += "placeholderReplacement=false\n";
        if (!settings.isEmpty())
            m_files << GeneratedFile{path + ".conf", Language::Text, settings};
        m_allDigests << digestOf({text});
        return m_allDigests.constLast();
    }

    const ProjectPlan *m_plan;
    MigrationIs m_unit;
    QList<GeneratedFile> m_files;
    QHash<model::Id, QString> m_digests;
    QStringList m_allDigests;
};

Files flywaySettings(const model::Target &target, const Templates &templates)
{
    const QString schema = target.schemaOf(model::Layer::Stage);
    if (schema.contains(PlaceholderStart) || schema != schema.trimmed()) {
        return model::Error{
            Tr::tr("Flyway's settings cannot hold the schema '%1'. Choose another name or layout.")
                .arg(schema)};
    }
    Variables variables = targetVariables(target);
    variables.set("historySchema", schema);
    // Two projects in a schema must not take each other's migrations for deleted.
    variables.set("historyTable",
                  target.sharedName("STG_Flyway_" + model::stableHash(target.projectId(), 8)));
    const auto text = templates.render("flyway", variables);
    if (!text)
        return text.error();
    return QList<GeneratedFile>{{"flyway.conf", Language::Text, *text, FlywayLayout}};
}

} // namespace

model::ExportLayout flywayLayout()
{
    return {FlywayLayout, {"Flyway"}};
}

Files flywayFiles(const ProjectPlan &plan, const QList<GeneratedFile> &files,
                  const Templates &templates, MigrationIs unit)
{
    Files others = flywaySettings(*plan.target, templates);
    if (!others)
        return others;
    QList<GeneratedFile> before;
    QList<GeneratedFile> checks;
    QList<GeneratedFile> after;
    QHash<model::Id, GeneratedFile> checkOf;
    QHash<model::Id, QList<GeneratedFile>> filesOf;
    for (const GeneratedFile &file : files) {
        if (!file.deploys) {
            if (file.role != DeployRole)
                *others << file;
        } else if (file.ownerId.isEmpty()) {
            (filesOf.isEmpty() ? before : after) << file;
        } else if (file.role == CheckRole) {
            checks << file;
            checkOf.insert(file.ownerId, file);
        } else {
            filesOf[file.ownerId] << file;
        }
    }
    Migrations migrations(plan, unit);
    migrations.addShared(1, before);
    migrations.addChecks(checks);
    for (const PlanOutline &outline : plan.outlines) {
        const model::Id &id = outline.owner->id;
        migrations.addObject(outline, checkOf.value(id), filesOf.value(id));
    }
    migrations.addShared(4, after, "any earlier migration changes: " + migrations.digestOfAll());
    return migrations.files() + *others;
}

} // namespace generators
