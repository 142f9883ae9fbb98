#include "app/desktop/recovery/diskchanges.h"

#include "app/desktop/widgets/kindtitles.h"
#include "app/desktop/widgets/labels.h"
#include "app/desktop/widgets/messages.h"
#include "app/desktop/widgets/task.h"
#include "app/desktop/workspace/workspace.h"
#include "app/operations/projects.h"
#include "model/editing/merge.h"

#include <QFileSystemWatcher>
#include <QGuiApplication>
#include <QPushButton>
#include <QTimer>
#include <QUndoStack>

namespace desktop {
namespace {

// Lets a checkout or a save finish before the folder is looked at.
constexpr int SettlingMs = 400;

// Keeps the unsaved work, and asks where it meets a change on disk.
bool reloadFromDisk(Workspace *workspace)
{
    Document *document = workspace->document();
    const QString summary = Tr::tr("The project could not be reloaded.");
    const auto disk = runTask(workspace, Tr::tr("Opening the project"),
                              [path = document->folder()](const model::Progress &progress) {
                                  return operations::openProject(path, progress);
                              });
    if (!succeeded(workspace, summary, disk))
        return false;
    const model::Project base = document->storage().project();
    const model::Merge merge = model::mergeProjects(base, document->project(), disk->project());
    model::Project chosen = merge.project;
    if (!merge.conflicts.isEmpty()) {
        const int answer = ask(
            workspace,
            Tr::tr("These objects were changed both here and on disk. Which version is to stay?"),
            shortList(merge.conflicts), {Tr::tr("Keep Mine"), Tr::tr("Take from Disk")});
        if (answer < 0)
            return false;
        if (answer == 1)
            chosen = model::mergeProjects(base, disk->project(), document->project()).project;
    }
    const auto take = [&](const QString &undoText, const model::Project &revision) {
        return succeeded(workspace, summary, document->edit(undoText, [&](model::Project &project) {
            project = revision;
            return model::Status();
        }));
    };
    if (!take({}, merge.project))
        return false;
    // Every earlier revision lacks what came from disk, so saving one would overwrite that.
    if (disk->project() != base)
        document->undoStack()->clear();
    // A step of its own, because nothing else still holds the versions that it drops.
    if (!take(Tr::tr("Take from Disk"), chosen))
        return false;
    document->setStorage(*disk);
    return true;
}

class DiskBanner : public Notice
{
public:
    explicit DiskBanner(Workspace *workspace)
        : Notice(workspace)
        , m_document(workspace->document())
    {
        setObjectName("diskBanner");
        m_settling.setSingleShot(true);
        m_settling.setInterval(SettlingMs);
        connect(&m_settling, &QTimer::timeout, this, [this] { look(); });
        connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this,
                [this] { m_settling.start(); });
        // A folder's watcher misses a file that an editor rewrites in place.
        connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
                [this](Qt::ApplicationState state) {
                    if (state == Qt::ApplicationActive)
                        m_settling.start();
                });
        connect(m_document, &Document::storageChanged, this, [this] {
            m_task.cancel();
            clear();
            m_settling.start();
        });
        connect(addButton(Tr::tr("Reload")), &QPushButton::clicked, workspace,
                [workspace] { reloadFromDisk(workspace); });
        look();
    }

private:
    struct Sight
    {
        QStringList folders;
        QStringList changedFiles;
    };

    void look()
    {
        // The window's own save may be under way.
        if (QGuiApplication::modalWindow() && !m_watcher.directories().isEmpty()) {
            m_settling.start();
            return;
        }
        m_task.start(
            [storage = m_document->storage()](const model::Progress &) {
                return Sight{storage.folders(), storage.changedOnDisk()};
            },
            [this](const Sight &sight) { report(sight); });
    }

    void report(const Sight &sight)
    {
        // What changed in a folder before it was watched needs another look.
        if (m_watcher.addPaths(sight.folders).size() < sight.folders.size())
            m_settling.start();
        const int count = int(sight.changedFiles.size());
        setMessage(Kind::Warning,
                   count == 0 ? QString()
                              : Tr::tr("Another program has changed %n file(s) of this project: %1",
                                       nullptr, count)
                                    .arg(shortList(sight.changedFiles)));
    }

    Document *m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    BackgroundTask m_task;
};

} // namespace

void installDiskWatching(Workspace *workspace)
{
    workspace->addBanner(new DiskBanner(workspace));
}

bool settleDiskChanges(Workspace *workspace)
{
    const QStringList changed =
        runTask(workspace, Tr::tr("Saving the project"),
                [storage = workspace->document()->storage()](const model::Progress &) {
                    return storage.changedOnDisk();
                });
    if (changed.isEmpty())
        return true;
    return confirm(workspace,
                   Tr::tr("Files of this project have changed on disk. Reload them, keeping your "
                          "changes, and then save?"),
                   shortList(changed), Tr::tr("Reload and Save"))
           && reloadFromDisk(workspace);
}

} // namespace desktop
