#include "app/operations/exportcomparison.h"

#include "model/parallel.h"
#include "model/storage/systemfiles.h"

#include <QDir>
#include <QSet>

namespace operations {
namespace {

struct ComparedFile
{
    FileChange change;
    QString text = {};
    bool isOurs = true;
    bool differs = true;
    // It is an earlier file under a path in another case, and so goes when that one is removed.
    bool isRespelled = false;
};

// A folder that cannot be listed may still be written to, and may hold files of the user's.
bool mayHoldFiles(const QString &folder)
{
    const QDir found(folder);
    return found.exists()
           && (!found.isReadable()
               || !found.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System
                                 | QDir::NoDotAndDotDot));
}

// On Windows, the files of an object whose name has changed only in case exist already.
void markRespelled(const QDir &folder, std::vector<ComparedFile> &files,
                   const QStringList &leftOver)
{
    QHash<QString, QString> byFoldedPath;
    for (const QString &path : leftOver)
        byFoldedPath.insert(path.toCaseFolded(), path);
    for (ComparedFile &file : files) {
        const QString earlier =
            file.isOurs ? QString() : byFoldedPath.value(file.change.path.toCaseFolded());
        if (!earlier.isEmpty()
            && model::storage::isSameFile(folder.filePath(earlier),
                                          folder.filePath(file.change.path)))
            file.isOurs = file.isRespelled = true;
    }
}

model::Status checkNoLinks(const QString &folder, const std::vector<ComparedFile> &files)
{
    QSet<QString> plainFolders;
    for (const ComparedFile &file : files) {
        const QString &path = file.change.path;
        for (qsizetype end = path.indexOf('/'); end > 0; end = path.indexOf('/', end + 1)) {
            const QString parent = path.left(end);
            if (!plainFolders.contains(parent) && model::storage::isLink(folder + '/' + parent))
                return model::Error{Tr::tr("A folder on this path is a link, and an export never "
                                           "writes through one."),
                                    folder + '/' + path};
            plainFolders << parent;
        }
    }
    return {};
}

model::Status compareWithDisk(const QString &folder, ComparedFile &file)
{
    FileChange &change = file.change;
    const bool isRemoved = change.kind == FileChange::Kind::Removed;
    QFile existing(folder + '/' + change.path);
    if (!existing.open(QIODevice::ReadOnly)) {
        file.differs = !isRemoved;
        if (!existing.exists())
            return {};
        return model::Error{Tr::tr("Cannot read the file: %1").arg(existing.errorString()),
                            existing.fileName()};
    }
    change.before = existing.readAll();
    if (isRemoved)
        return {};
    change.kind = FileChange::Kind::Changed;
    file.differs = file.isRespelled || change.before != change.after;
    if (!file.differs) {
        change = {change.kind, {}};
    } else if (!file.isOurs) {
        return model::Error{Tr::tr("The export would replace this file, which it did not "
                                   "write. Move it, or export to another folder."),
                            existing.fileName()};
    }
    return {};
}

bool isEditedByHand(const FileChange &change, const generators::Manifest &earlier)
{
    const QString checksum = earlier.checksums.value(change.path);
    return change.kind != FileChange::Kind::Added && !checksum.isEmpty()
           && generators::checksumOf(change.before) != checksum;
}

} // namespace

model::Status compareWithFolder(ExportPlan &plan, QList<generators::GeneratedFile> files,
                                const generators::Manifest &earlier,
                                const model::Progress &progress)
{
    QSet<QString> exported(earlier.paths.cbegin(), earlier.paths.cend());
    std::vector<ComparedFile> compared;
    for (generators::GeneratedFile &file : files) {
        compared.push_back({{FileChange::Kind::Added, file.path, {}, {}, file.language},
                            std::move(file.text),
                            exported.remove(file.path)});
    }
    QStringList leftOver = exported.values();
    leftOver.sort();
    if (!leftOver.isEmpty())
        markRespelled(plan.folder, compared, leftOver);
    for (const QString &path : std::as_const(leftOver))
        compared.push_back({{FileChange::Kind::Removed, path}});

    const bool holdsAnything = mayHoldFiles(plan.folder);
    if (model::Status status =
            holdsAnything ? checkNoLinks(plan.folder, compared) : model::Status();
        !status)
        return status;
    model::Status status =
        model::forEachInParallel(std::ssize(compared), [&](qsizetype index) -> model::Status {
            if (progress.isCancelled())
                return model::Progress::cancellation();
            ComparedFile &file = compared.at(index);
            file.change.after = std::exchange(file.text, {}).toUtf8();
            // Qt has made room for three bytes a character.
            file.change.after.squeeze();
            return holdsAnything ? compareWithDisk(plan.folder, file) : model::Status();
        });
    for (ComparedFile &file : compared) {
        if (file.differs && isEditedByHand(file.change, earlier)) {
            plan.objections << model::Error{Tr::tr("It was edited after the last export."),
                                            plan.folder + '/' + file.change.path};
        }
        if (file.differs)
            plan.changes << std::move(file.change);
        else if (file.change.kind != FileChange::Kind::Removed)
            ++plan.unchangedFiles;
    }
    return status;
}

} // namespace operations
