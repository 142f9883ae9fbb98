#pragma once

#include "app/desktop/document/selection.h"
#include "model/finding.h"
#include "model/platform/target.h"
#include "model/storage/projectfolder.h"

#include <functional>

class QUndoStack;

namespace operations {
class Validator;
}

namespace desktop {

// An open project, and the only door through which it is edited. It outlives its widgets.
class Document : public QObject
{
    Q_OBJECT

public:
    using Edit = std::function<model::Status(model::Project &)>;

    // Refuses a project whose platform does not exist. It validates, so it suits a worker thread;
    // the Document belongs to the window's thread all the same.
    static model::Result<std::unique_ptr<Document>> create(const model::ProjectFolder &storage);
    ~Document() override;

    // Both change with each edit: keep a copy, not the reference, and hand copies to workers.
    const model::Project &project() const;
    const model::Target &target() const;
    const QString &folder() const;

    // The environment behind target(). Choosing one is no edit, but is announced as a change of
    // the settings.
    void setEnvironment(const QString &name);

    // Up to date whenever changed() is sent.
    QList<model::Finding> findings() const;
    // The id is empty for the project's settings.
    QList<model::Finding> findingsOf(const model::Id &id) const;
    int findingCount(model::Severity severity) const;
    // Words the findings anew, after the language has changed.
    void translateFindings();
    // A copy can check a draft without checking the whole project again.
    const operations::Validator &validator() const;

    // One undo step. After a failure, or if nothing changed, there is no trace of it.
    // Consecutive edits with the same merge key, such as typing in one field, are one step.
    model::Status edit(const QString &undoText, const Edit &change, const QString &mergeKey = {});
    QUndoStack *undoStack() const;

    // What is on disk. To reload, take its project in an edit, and then set it.
    const model::ProjectFolder &storage() const;
    void setStorage(const model::ProjectFolder &storage);
    bool isModified() const;

    Selection *selection() const;
    // The selected objects of one kind, as in `selected(project().objects)`.
    template<typename T>
    QList<model::Id> selected(const model::Collection<T> &objects) const
    {
        QList<model::Id> ids = selection()->ids();
        ids.removeIf([&](const model::Id &id) { return !objects.contains(id); });
        return ids;
    }

signals:
    // After an edit, undo or redo.
    void changed(const model::Changes &changes);
    // The objects whose findings differ.
    void findingsChanged(const QSet<model::Id> &ids);
    void modifiedChanged(bool isModified);
    // After saving or reloading.
    void storageChanged();
    // The user closes the project, and has saved or discarded its changes.
    void closing();

private:
    class Step;
    struct State;

    explicit Document(std::unique_ptr<State> state);

    void moveTo(const model::Project &revision);
    QSet<model::Id> validate(const model::Project &revision, const model::Target &revisionTarget,
                             const model::Changes &changes);
    void announce(const model::Changes &changes, const QSet<model::Id> &revalidated);
    void updateModified();

    std::unique_ptr<State> m_state;
};

} // namespace desktop
