#include "generators/manifest.h"

#include "model/objecttype.h"
#include "model/parallel.h"
#include "model/storage/diskfiles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace generators {
namespace {

struct ListedFile
{
    QString path;
    QString checksum;
    // As the manifest lists them.
    QByteArrayList entries = {};
};

QJsonObject checksumsOf(QList<ListedFile> files)
{
    // Any other order would make each insertion move the entries behind it.
    std::ranges::sort(files, {}, &ListedFile::path);
    QJsonObject checksums;
    for (const ListedFile &file : std::as_const(files))
        checksums.insert(file.path, file.checksum);
    return checksums;
}

QByteArray manifestEntryOf(const GeneratedFile &object, const QString &path)
{
    using namespace Qt::StringLiterals;
    const bool isOwned = !object.ownerId.isEmpty();
    // By key, as checksumsOf() explains.
    QJsonObject entry;
    entry.insert("deploys"_L1, object.deploys);
    entry.insert("file"_L1, path);
    entry.insert("inputs"_L1, QJsonArray::fromStringList(object.inputs));
    entry.insert("kind"_L1, model::keyOf(object.kind));
    entry.insert("name"_L1, object.name.isEmpty() ? object.path.section('/', -1) : object.name);
    entry.insert("object"_L1, isOwned ? object.ownerName : QJsonValue());
    entry.insert("role"_L1, object.role);
    entry.insert("schema"_L1, object.schema.isEmpty() ? QJsonValue() : object.schema);
    entry.insert("stage"_L1,
                 object.type == model::stageType().key ? object.ownerName : QJsonValue());
    entry.insert("type"_L1, isOwned ? object.type : QJsonValue());
    return QJsonDocument(entry).toJson().trimmed().prepend('\n').replace('\n', "\n        ");
}

ListedFile asListed(const GeneratedFile &file)
{
    ListedFile listed{file.path, checksumOf(file.text.toUtf8())};
    for (const GeneratedFile &part : file.parts)
        listed.entries << manifestEntryOf(part, file.path);
    if (!file.role.isEmpty())
        listed.entries << manifestEntryOf(file, file.path);
    return listed;
}

} // namespace

GeneratedFile manifestOf(const model::Target &target, const QList<GeneratedFile> &files)
{
    const QList<ListedFile> listed = model::mappedInParallel(files, asListed);
    QByteArrayList objects;
    QJsonArray otherFiles;
    for (const ListedFile &file : listed) {
        objects << file.entries;
        if (file.entries.isEmpty())
            otherFiles << file.path;
    }
    QJsonObject manifest{{"platform", target.platform().key()},
                         {"environment", target.environment().name},
                         {"project", target.projectName()},
                         {"project_id", target.projectId()},
                         {"checksums", checksumsOf(listed)},
                         {"objects", QJsonArray()},
                         {"other_files", otherFiles}};
    if (!target.layout().isEmpty())
        manifest.insert("layout", target.layout());
    // The objects are most of it, so they were written on every core.
    constexpr QByteArrayView ListStart = "\n    \"objects\": [";
    QByteArray json = QJsonDocument(manifest).toJson();
    json.insert(json.indexOf(ListStart) + ListStart.size(), objects.join(','));
    return {ManifestFileName, Language::Json, QString::fromUtf8(json)};
}

model::Result<Manifest> readManifest(const QByteArray &manifest)
{
    QJsonParseError problem{};
    const QJsonObject root = QJsonDocument::fromJson(manifest, &problem).object();
    if (problem.error != QJsonParseError::NoError)
        return model::Error{
            problem.errorString(), {}, int(manifest.left(problem.offset).count('\n')) + 1};
    if (!root.value("objects").isArray() || !root.value("platform").isString())
        return model::Error{Tr::tr("This is not the manifest of an export.")};
    QStringList paths = root.value("other_files").toVariant().toStringList();
    const QJsonArray objects = root.value("objects").toArray();
    for (const auto &object : objects)
        paths << object.toObject().value("file").toString();
    paths.removeDuplicates();
    Manifest read{paths, root.value("project_id").toString(), root.value("project").toString()};
    const QJsonObject checksums = root.value("checksums").toObject();
    for (auto entry = checksums.begin(); entry != checksums.end(); ++entry)
        read.checksums.insert(entry.key(), entry->toString());
    return read;
}

QString checksumOf(QByteArray content)
{
    // Looking for one byte is many times faster than looking for two.
    if (content.contains('\r'))
        content.replace("\r\n", "\n");
    return QString::fromLatin1(model::storage::contentHash(content).toHex());
}

} // namespace generators
