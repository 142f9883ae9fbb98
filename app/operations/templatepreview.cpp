#include "app/operations/templatepreview.h"

#include "generators/generate.h"
#include "generators/registry.h"

namespace operations {
namespace {

constexpr qsizetype MaxPreviewStages = 40;

QSet<model::Id> stagesOfEachSort(const model::Project &project, const model::Target &target)
{
    QSet<model::Id> ids;
    QSet<QString> sorts;
    const QList<model::Ref<model::ModelObject>> stages = project.objects.all();
    for (const auto &stage : stages) {
        const model::ObjectShape shape = target.shapeOf(project, *stage);
        const QStringList traits{stage->type,
                                 keyOf(shape.access),
                                 keyOf(shape.management),
                                 keyOf(deduplicationOf(*stage)),
                                 QString::number(int(shape.isIncremental())),
                                 QString::number(stage->sets().size())};
        const QString sort = (traits + shape.properties.keys()).join(' ');
        if (!sorts.contains(sort) && ids.size() < MaxPreviewStages) {
            sorts << sort;
            ids << stage->id;
        }
    }
    return ids;
}

} // namespace

model::Result<std::optional<generators::GeneratedFile>>
previewTemplate(const model::Project &project, const QString &platformKey,
                const QString &templateName, const model::Id &stageId,
                const model::Progress &progress)
{
    const auto target = generators::targetFor(project.settings, platformKey);
    if (!target)
        return target.error();
    const model::View view{.id = {},
                           .name = {},
                           .listed = stageId.isEmpty() ? stagesOfEachSort(project, *target)
                                                       : QSet{stageId}};
    const generators::Files files = generators::generateProject(project, *target, &view, progress);
    if (!files)
        return files.error();

    // A template may be a part of others. A file that merely changes with it may hold its digest.
    const QString marker = "stagewright_preview_marker";
    model::Project probe = project;
    probe.settings.templates.insert(templateKey(platformKey, templateName), marker);
    const generators::Files probed = generators::generateProject(probe, *target, &view, progress);
    for (qsizetype index = 0; probed && index < files->size(); ++index) {
        if (probed->value(index).text.contains(marker))
            return std::optional(files->at(index));
    }
    return std::optional<generators::GeneratedFile>();
}

QString templateKey(const QString &platformKey, const QString &templateName)
{
    return platformKey + '/' + templateName;
}

} // namespace operations
