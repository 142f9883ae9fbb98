#include "app/desktop/document/document.h"

#include "app/desktop/widgets/task.h"
#include "app/operations/validation.h"
#include "generators/registry.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QUndoStack>

namespace desktop {
namespace {

// More are validated on another thread, so that the window is still painted.
constexpr qsizetype MostObjectsAtOnce = 500;

// The chosen environment may have been renamed or removed.
model::Result<model::Target> targetIn(const model::ProjectSettings &settings,
                                      const QString &environment)
{
    return generators::targetFor(settings, {},
                                 model::findNamed(settings.environments, environment) ? environment
                                                                                      : QString());
}

template<typename T>
void noteUnsaved(QSet<model::Id> &unsaved, const QSet<model::Id> &ids,
                 const model::Collection<T> &present, const model::Collection<T> &saved)
{
    for (const model::Id &id : ids) {
        const model::Ref<T> now = present.find(id);
        const model::Ref<T> before = saved.find(id);
        if (now == before || (now && before && *now == *before))
            unsaved.remove(id);
        else
            unsaved.insert(id);
    }
}

} // namespace

struct Document::State
{
    struct Tally
    {
        int errors = 0;
        int warnings = 0;
    };

    model::ProjectFolder storage;
    model::Project project;
    model::Target target;
    operations::Validator validator = {};
    // Kept step by step, so that no edit has to look at the whole project.
    QSet<model::Id> unsaved = {};
    QHash<model::Id, Tally> tallies = {};
    Tally total = {};
    bool isModified = false;
    bool isValidating = false;
    QUndoStack *undoStack = nullptr;
    Selection *selection = nullptr;

    void count(const QSet<model::Id> &ids)
    {
        for (const model::Id &id : ids) {
            Tally tally{};
            const QList<model::Finding> findings = validator.findingsOf(id);
            for (const model::Finding &finding : findings)
                ++(finding.severity == model::Severity::Error ? tally.errors : tally.warnings);
            const Tally earlier = std::exchange(tallies[id], tally);
            total.errors += tally.errors - earlier.errors;
            total.warnings += tally.warnings - earlier.warnings;
        }
    }

    void compareWithSaved(const model::Changes &changes)
    {
        const model::Project &saved = storage.project();
        noteUnsaved(unsaved, changes.systems, project.systems, saved.systems);
        noteUnsaved(unsaved, changes.sources, project.sources, saved.sources);
        noteUnsaved(unsaved, changes.objects, project.objects, saved.objects);
        noteUnsaved(unsaved, changes.readers, project.readers, saved.readers);
        noteUnsaved(unsaved, changes.views, project.views, saved.views);
    }
};

// Two revisions share all that the edit left alone.
class Document::Step : public QUndoCommand
{
public:
    Step(Document *document, const QString &text, model::Project after, QString mergeKey)
        // QUndoCommand takes a line break for the start of a second text.
        : QUndoCommand(text.simplified())
        , m_document(document)
        , m_before(document->project())
        , m_after(std::move(after))
        , m_mergeKey(std::move(mergeKey))
    {
    }

    void undo() override { m_document->moveTo(m_before); }
    void redo() override { m_document->moveTo(m_after); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto *next = static_cast<const Step *>(other);
        if (next->m_mergeKey != m_mergeKey)
            return false;
        m_after = next->m_after;
        setObsolete(m_before == m_after);
        return true;
    }

private:
    Document *m_document;
    model::Project m_before;
    model::Project m_after;
    QString m_mergeKey;
};

model::Result<std::unique_ptr<Document>> Document::create(const model::ProjectFolder &storage)
{
    const model::Result<model::Target> target = targetIn(storage.project().settings, {});
    if (!target) {
        return model::Error{target.error().message,
                            storage.path() + '/' + model::ProjectFolder::ProjectFileName};
    }
    std::unique_ptr<Document> document(
        new Document(std::make_unique<State>(State{storage, storage.project(), *target})));
    document->moveToThread(QCoreApplication::instance()->thread());
    return document;
}

Document::Document(std::unique_ptr<State> state)
    : m_state(std::move(state))
{
    m_state->undoStack = new QUndoStack(this);
    m_state->selection = new Selection(this);
    m_state->count(m_state->validator.update(project(), target()));
}

// The children go first, because they may read the project as they are destroyed.
Document::~Document()
{
    while (!children().isEmpty())
        delete children().last();
}

const model::Project &Document::project() const
{
    return m_state->project;
}

const model::Target &Document::target() const
{
    return m_state->target;
}

const QString &Document::folder() const
{
    return m_state->storage.path();
}

void Document::setEnvironment(const QString &name)
{
    if (name == target().environment().name)
        return;
    const auto chosen = targetIn(project().settings, name);
    const model::Target next = chosen ? *chosen : target();
    model::Changes changes;
    changes.settings = true;
    const QSet<model::Id> revalidated = validate(project(), next, changes);
    m_state->target = next;
    announce(changes, revalidated);
}

void Document::translateFindings()
{
    model::Changes changes;
    changes.settings = true;
    m_state->validator = {};
    emit findingsChanged(validate(project(), target(), changes));
}

QList<model::Finding> Document::findings() const
{
    return m_state->validator.findings();
}

QList<model::Finding> Document::findingsOf(const model::Id &id) const
{
    return m_state->validator.findingsOf(id);
}

int Document::findingCount(model::Severity severity) const
{
    return severity == model::Severity::Error ? m_state->total.errors : m_state->total.warnings;
}

const operations::Validator &Document::validator() const
{
    return m_state->validator;
}

model::Status Document::edit(const QString &undoText, const Edit &change, const QString &mergeKey)
{
    if (m_state->isValidating)
        return model::Error{Tr::tr("The last edit is still being checked.")};
    model::Project edited = project();
    if (model::Status status = change(edited); !status)
        return status;
    const model::Changes changes = model::Changes::between(project(), edited);
    if (changes.settings) {
        if (const auto usable = targetIn(edited.settings, target().environment().name); !usable)
            return usable.error();
    }
    if (!changes.isEmpty())
        m_state->undoStack->push(new Step(this, undoText, std::move(edited), mergeKey));
    return {};
}

QUndoStack *Document::undoStack() const
{
    return m_state->undoStack;
}

const model::ProjectFolder &Document::storage() const
{
    return m_state->storage;
}

void Document::setStorage(const model::ProjectFolder &storage)
{
    m_state->storage = storage;
    m_state->unsaved.clear();
    m_state->compareWithSaved(model::Changes::between(storage.project(), project()));
    // No later edit merges into a step across the save.
    m_state->undoStack->setClean();
    updateModified();
    emit storageChanged();
}

bool Document::isModified() const
{
    return m_state->isModified;
}

Selection *Document::selection() const
{
    return m_state->selection;
}

void Document::moveTo(const model::Project &revision)
{
    const model::Changes changes = model::Changes::between(project(), revision);
    model::Target next = target();
    if (changes.settings) {
        if (const auto fitting = targetIn(revision.settings, target().environment().name))
            next = *fitting;
    }
    const QSet<model::Id> revalidated = validate(revision, next, changes);
    m_state->project = revision;
    m_state->target = next;
    m_state->compareWithSaved(changes);
    announce(changes, revalidated);
    updateModified();
}

// Before the revision takes over, so that the window paints a consistent state meanwhile.
QSet<model::Id> Document::validate(const model::Project &revision,
                                   const model::Target &revisionTarget,
                                   const model::Changes &changes)
{
    const qsizetype touched = changes.settings || !changes.systems.isEmpty()
                                  ? revision.objects.size()
                                  : changes.objects.size() + changes.sources.size();
    QSet<model::Id> ids;
    if (touched <= MostObjectsAtOnce) {
        ids = m_state->validator.update(revision, revisionTarget);
    } else {
        const QScopedValueRollback validating(m_state->isValidating, true);
        operations::Validator updated = m_state->validator;
        runModalWork(
            QApplication::activeWindow(), Tr::tr("Checking the project"),
            [&](const model::Progress &) { ids = updated.update(revision, revisionTarget); },
            Cancelling::NotOffered);
        m_state->validator = std::move(updated);
    }
    m_state->count(ids);
    return ids;
}

void Document::announce(const model::Changes &changes, const QSet<model::Id> &revalidated)
{
    // The selection is right before anyone hears of the edit, and is announced after it.
    QList<model::Id> remaining = selection()->ids();
    const bool hasLostAny =
        remaining.removeIf([this](const model::Id &id) { return !project().contains(id); }) > 0;
    if (hasLostAny) {
        const QSignalBlocker quiet(selection());
        selection()->select(remaining);
    }
    emit changed(changes);
    if (!revalidated.isEmpty())
        emit findingsChanged(revalidated);
    if (hasLostAny)
        emit selection()->changed();
}

void Document::updateModified()
{
    const bool isModified =
        !m_state->unsaved.isEmpty() || project().settings != storage().project().settings;
    if (std::exchange(m_state->isModified, isModified) != isModified)
        emit modifiedChanged(isModified);
}

} // namespace desktop
