#include "generators/tsql/sqlproject.h"

#include "generators/common/planvariables.h"
#include "generators/common/projectvariables.h"
#include "generators/tsql/batches.h"
#include "generators/tsql/projectreferences.h"
#include "model/parallel.h"

#include <QRegularExpression>

namespace generators {
namespace {

// What model objects add to the projects and to the two scripts.
struct ProjectShare
{
    QList<GeneratedFile> files;
    QStringList batchesBefore;
    QStringList batchesAfter;
    ReadSources sources;
};

// The batches around its CREATE are bookkeeping, and go into the scripts.
model::Status addModule(GeneratedFile file, const Generator &generator, const QString &header,
                        ProjectShare &share)
{
    static const QRegularExpression creation(R"(\A(?:--.*\n|\s)*CREATE\K OR ALTER(?= ))");
    const QStringList batches = batchesOf(file.text);
    const auto isCreation = [&](const QString &batch) { return batch.contains(creation); };
    const auto module = std::ranges::find_if(batches, isCreation);
    if (std::ranges::count_if(batches, isCreation) != 1) {
        return model::Error{
            Tr::tr("A SQL database project cannot hold '%1', which is no single CREATE OR ALTER, "
                   "or has a text that sqlcmd would replace, such as '$('. Change that, or choose "
                   "another layout.")
                .arg(file.name)};
    }
    share.batchesBefore << QStringList(batches.begin(), module);
    // The plan leaves an unchanged view alone, whose columns may have new types by now.
    if (file.kind == model::ObjectKind::View) {
        const QString path = generator.pathOf({{}, file.schema, file.name});
        share.batchesAfter << "EXEC sys.sp_refreshview " + generator.literal(path) + ';';
    }
    share.batchesAfter << QStringList(std::next(module), batches.end());
    // The build's parser takes a code page only as a number.
    static const QRegularExpression codePage(R"((\n *WITH \(.*CODEPAGE = )'(\d+)')");
    const QString text = QString(*module).remove(creation).replace(codePage, R"(\1\2)") + '\n';
    file.path.prepend("code/");
    file.text = withByteOrderMark(text.startsWith(header) ? text : header + text);
    share.files << file;
    return {};
}

model::Result<ProjectShare> shareOf(const Plan &plan, const QList<GeneratedFile> &files,
                                    const Templates &templates, Variables variables)
{
    ProjectShare share;
    const auto header = templates.render("header", variables);
    if (!header)
        return header.error();
    for (GeneratedFile file : files) {
        if (file.kind != model::ObjectKind::Table) {
            const model::Status added = addModule(file, generatorOf(*plan.target), *header, share);
            if (!added)
                return added.error();
            continue;
        }
        share.batchesBefore << batchesOf(file.text);
        const PlannedObject &table = *plan.object(*model::fromKey<model::Role>(file.role));
        selectObject(variables, plan, table);
        if (table.role == model::Role::RawData)
            variables.set("columns", variables.at("rawDataColumns"));
        const auto text = templates.render("sqlproj-table", variables);
        if (!text)
            return text.error();
        file.path.prepend("tables/");
        file.text = withByteOrderMark(*text);
        share.files << file;
    }
    share.sources = sourcesReadBy(plan);
    return share;
}

model::Result<ProjectShare> shareOfAll(const ProjectPlan &plan, const QList<GeneratedFile> &files,
                                       const Templates &templates,
                                       const std::function<Variables(const Plan &)> &variablesOf)
{
    QHash<model::Id, QList<GeneratedFile>> filesOf;
    for (const GeneratedFile &file : files)
        filesOf[file.ownerId] << file;
    std::vector<ProjectShare> shares(plan.outlines.size());
    const model::Status status =
        model::forEachInParallel(plan.outlines.size(), [&](qsizetype index) -> model::Status {
            const Plan own = planFor(*plan.project, *plan.target, plan.outlines.at(index).owner);
            auto share = shareOf(own, filesOf.value(own.owner->id), templates, variablesOf(own));
            if (!share)
                return share.error();
            shares.at(index) = std::move(*share);
            return {};
        });
    if (!status)
        return status.error();
    ProjectShare all;
    for (const ProjectShare &share : shares) {
        all.files << share.files;
        all.batchesBefore << share.batchesBefore;
        all.batchesAfter << share.batchesAfter;
        all.sources.add(share.sources);
    }
    return all;
}

QStringList batchesIn(const QList<GeneratedFile> &files)
{
    QStringList batches;
    for (const GeneratedFile &file : files)
        batches << batchesOf(file.text);
    return batches;
}

} // namespace

model::ExportLayout sqlProjectLayout()
{
    return {SqlProjectLayout, {QT_TRANSLATE_NOOP("Tr", "SQL database project")}};
}

Files sqlProjectFiles(const ProjectPlan &plan, const QList<GeneratedFile> &files,
                      const Templates &templates,
                      const std::function<Variables(const Plan &)> &variablesOf)
{
    QList<GeneratedFile> before;
    QList<GeneratedFile> objects;
    QList<GeneratedFile> after;
    QList<GeneratedFile> others;
    for (const GeneratedFile &file : files) {
        if (!file.deploys) {
            if (file.role != DeployRole)
                others << file;
        } else if (file.ownerId.isEmpty() || file.role == CheckRole) {
            (objects.isEmpty() ? before : after) << file;
        } else {
            objects << file;
        }
    }
    const auto share = shareOfAll(plan, objects, templates, variablesOf);
    if (!share)
        return share.error();
    Variables variables = projectVariables(plan, {}, {});
    Files written = referencedProjects(*plan.target, share->sources, templates, variables);
    if (!written)
        return written;
    variables.set("batchesBefore", batchesIn(before) + share->batchesBefore);
    variables.set("batchesAfter", share->batchesAfter + batchesIn(after));
    const QList<SharedFile> own{
        {"sqlproj-pre-deployment",
         {.path = "code/pre-deployment.sql", .parts = {before.cbegin(), before.cend()}}},
        {"sqlproj-post-deployment",
         {.path = "code/post-deployment.sql", .parts = {after.cbegin(), after.cend()}}},
        {"sqlproj-code", {"code/code.sqlproj", Language::Xml, {}, SqlProjectLayout}},
        {"sqlproj-profile", {"code/code.publish.xml", Language::Xml, {}, "publish-profile"}}};
    for (const SharedFile &entry : own) {
        const auto text = templates.render(entry.templateName, variables);
        if (!text)
            return text.error();
        *written << entry.file;
        written->last().text = withByteOrderMark(*text);
    }
    return share->files + *written + others;
}

} // namespace generators
