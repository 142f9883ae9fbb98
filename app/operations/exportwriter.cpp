#include "app/operations/export.h"
#include "app/operations/exportfolder.h"
#include "generators/manifest.h"
#include "model/parallel.h"
#include "model/storage/diskfiles.h"
#include "model/storage/systemfiles.h"

#include <QDir>
#include <QMutex>

#include <atomic>

namespace operations {
namespace {

// First everything that can fail for lack of space or rights, without touching an existing file;
// then removals and renames, with the manifest last.
class ExportWriter
{
public:
    explicit ExportWriter(const ExportPlan &plan)
        : m_plan(&plan)
        , m_folder(plan.folder)
    {
    }

    model::Status prepare(const model::Progress &progress)
    {
        if (model::Status status = announce(); !status)
            return status;
        std::atomic<qint64> done = 0;
        const QList<FileChange> &changes = m_plan->changes;
        const auto prepareOne = [&](const FileChange &change) -> model::Status {
            if (progress.isCancelled())
                return model::Progress::cancellation();
            progress.report(++done, changes.size(), change.path);
            if (change.kind == FileChange::Kind::Removed)
                return {};
            return create(change.path + (isDrafted(change) ? DraftSuffix : QLatin1String()),
                          change.after);
        };
        // Neighbours share a folder, in which two threads would wait for each other.
        constexpr qsizetype Run = 32;
        return model::forEachInParallel((changes.size() + Run - 1) / Run, [&](qsizetype run) {
            const qsizetype end = std::min((run + 1) * Run, changes.size());
            model::Status status;
            for (qsizetype index = run * Run; status && index < end; ++index)
                status = prepareOne(changes.at(index));
            return status;
        });
    }

    void abandon()
    {
        for (const QString &path : std::as_const(m_createdFiles))
            QFile::remove(path);
        if (!m_hadPendingList)
            m_folder.remove(PendingListName);
        m_createdFolders.sort();
        for (auto folder = m_createdFolders.crbegin(); folder != m_createdFolders.crend(); ++folder)
            QDir().rmdir(*folder);
    }

    model::Status commit()
    {
        for (const Turn turn : {Turn::Removals, Turn::Renames, Turn::Manifest}) {
            for (const FileChange &change : m_plan->changes) {
                if (turnOf(change) != turn)
                    continue;
                if (model::Status status = apply(change); !status)
                    return status;
            }
        }
        m_folder.remove(PendingListName);
        return {};
    }

private:
    // Removals come first: where case is ignored, a removed path may be that of a new file.
    enum class Turn { Removals, Renames, Manifest };

    static Turn turnOf(const FileChange &change)
    {
        if (change.path == generators::ManifestFileName)
            return Turn::Manifest;
        return change.kind == FileChange::Kind::Removed ? Turn::Removals : Turn::Renames;
    }

    static bool isDrafted(const FileChange &change)
    {
        return change.kind == FileChange::Kind::Changed
               || change.path == generators::ManifestFileName;
    }

    static model::Error cannotWrite(const QString &path, const QString &cause)
    {
        return {Tr::tr("Cannot write: %1").arg(cause), path};
    }

    template<typename Paths>
    void note(Paths &paths, const QString &path)
    {
        const QMutexLocker lock(&m_mutex);
        paths << path;
    }

    model::Status makeFolder(const QString &path)
    {
        if (const QMutexLocker lock(&m_mutex); m_knownFolders.contains(path))
            return {};
        if (const QFileInfo info(path); !info.isDir()) {
            if (model::Status status = info.isRoot() ? model::Status() : makeFolder(info.path());
                !status)
                return status;
            if (const std::error_code problem = model::storage::makeFolders(path))
                return cannotWrite(path, QString::fromStdString(problem.message()));
            note(m_createdFolders, path);
        }
        note(m_knownFolders, path);
        return {};
    }

    model::Status write(const QString &path, const QByteArray &content, QIODevice::OpenMode mode)
    {
        if (model::Status status =
                makeFolder(path.left(std::max<qsizetype>(path.lastIndexOf('/'), 1)));
            !status)
            return status;
        QFile file(path);
        if (!file.open(mode | QIODevice::Unbuffered))
            return cannotWrite(path, file.errorString());
        if (mode.testFlag(QIODevice::NewOnly))
            note(m_createdFiles, path);
        if (!model::storage::writeWhole(file, content))
            return cannotWrite(path, file.errorString());
        return {};
    }

    model::Status create(const QString &relativePath, const QByteArray &content)
    {
        const QString path = m_plan->folder + '/' + relativePath;
        if (path.endsWith(DraftSuffix))
            QFile::remove(path);
        return write(path, content, QIODevice::WriteOnly | QIODevice::NewOnly);
    }

    model::Status announce()
    {
        m_hadPendingList = m_folder.exists(PendingListName);
        // A line that was cut off would swallow the first new one.
        if (QFile earlier(m_folder.filePath(PendingListName)); earlier.open(QIODevice::ReadOnly))
            QFile::resize(earlier.fileName(), earlier.readAll().lastIndexOf('\n') + 1);
        QStringList paths;
        for (const FileChange &change : m_plan->changes) {
            if (change.kind != FileChange::Kind::Removed)
                paths << change.path + (isDrafted(change) ? DraftSuffix : QLatin1String()) + '\n';
        }
        return write(m_folder.filePath(PendingListName), paths.join(QString()).toUtf8(),
                     QIODevice::Append);
    }

    model::Status apply(const FileChange &change)
    {
        const QString file = m_folder.filePath(change.path);
        std::error_code problem;
        if (change.kind == FileChange::Kind::Removed) {
            // A draft that a crashed export left may have been written again just now.
            if (!m_createdFiles.contains(file))
                problem = model::storage::removeDiskFile(file);
            for (QString parent = change.path.section('/', 0, -2);
                 !parent.isEmpty() && m_folder.rmdir(parent);)
                parent = parent.section('/', 0, -2);
        } else if (isDrafted(change)) {
            problem = model::storage::replaceFile(file + DraftSuffix, file);
        }
        return problem ? cannotWrite(file, QString::fromStdString(problem.message()))
                       : model::Status();
    }

    const ExportPlan *m_plan;
    QDir m_folder;
    bool m_hadPendingList = false;
    // Guards the three below while files are being created.
    QMutex m_mutex;
    QSet<QString> m_knownFolders;
    QStringList m_createdFolders;
    QSet<QString> m_createdFiles;
};

} // namespace

model::Status writeExport(const ExportPlan &plan, const model::Progress &progress)
{
    if (model::hasErrors(plan.findings))
        return model::Error{Tr::tr("The model has errors, so nothing was exported.")};
    if (!plan.objections.isEmpty())
        return plan.objections.first();
    if (plan.changes.isEmpty())
        return {};
    ExportWriter writer(plan);
    model::Status status = writer.prepare(progress);
    if (status)
        return writer.commit();
    writer.abandon();
    return status;
}

} // namespace operations
