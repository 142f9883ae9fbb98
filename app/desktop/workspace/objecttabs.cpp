#include "app/desktop/workspace/objecttabs.h"

#include "app/desktop/theme/icons.h"
#include "app/desktop/widgets/kindtitles.h"
#include "app/desktop/widgets/labels.h"
#include "app/desktop/widgets/messages.h"
#include "app/desktop/workspace/workspace.h"

#include <QPushButton>
#include <QScopedValueRollback>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>

namespace desktop {
namespace {

constexpr auto ObjectIdProperty = "objectId";

} // namespace

ObjectTabs::ObjectTabs(Workspace *workspace)
    : m_workspace(workspace)
    , m_tabs(new QTabWidget)
    , m_welcome(createWelcome())
    , m_idle(createIdle())
{
    m_tabs->setObjectName("tabs");
    m_tabs->setDocumentMode(true);
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    m_tabs->tabBar()->setAccessibleName(Tr::tr("Open objects"));
    for (QWidget *page : std::initializer_list<QWidget *>{m_welcome, m_idle}) {
        page->setBackgroundRole(QPalette::Base);
        page->setAutoFillBackground(true);
        addWidget(page);
    }
    addWidget(m_tabs);
    choosePage();

    connect(m_tabs, &QTabWidget::tabCloseRequested, this, &ObjectTabs::closeTab);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ObjectTabs::selectCurrentObject);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ObjectTabs::currentObjectChanged);
    connect(workspace->document(), &Document::changed, this, &ObjectTabs::follow);
}

EmptyState *ObjectTabs::createWelcome()
{
    auto *page = new EmptyState(
        "database-add", Tr::tr("Start with a source system"),
        Tr::tr("A Discovery reads its tables from a script, a database or data files. You can "
               "also drop a file on this window."));
    connect(page->addButton(Tr::tr("Discover a File…")), &QPushButton::clicked, this,
            [this] { m_workspace->runCommand("discovery.files"); });
    QPushButton *button = page->addButton(Tr::tr("Discover…"));
    button->setDefault(true);
    connect(button, &QPushButton::clicked, this,
            [this] { m_workspace->runCommand("discovery.new"); });
    return page;
}

EmptyState *ObjectTabs::createIdle()
{
    auto *page = new EmptyState("diagram-3", Tr::tr("Nothing is open"),
                                Tr::tr("Double-click a View or a model object in the Explorer."));
    connect(page->addButton(Tr::tr("Show the Graph")), &QPushButton::clicked, this,
            &ObjectTabs::openDefaultViewIfIdle);
    return page;
}

void ObjectTabs::addCommands()
{
    const auto hasTabs = [this] { return m_tabs->count() > 0; };
    const auto step = [this](int distance) {
        m_tabs->setCurrentIndex((m_tabs->currentIndex() + m_tabs->count() + distance)
                                % m_tabs->count());
    };
    m_workspace->addCommand({"tab.close",
                             Tr::tr("Close Tab"),
                             {},
                             [this] { closeTab(m_tabs->currentIndex()); },
                             hasTabs,
                             QKeySequence("Ctrl+W")});
    m_workspace->addCommand({"tab.next",
                             Tr::tr("Next Tab"),
                             {},
                             [step] { step(1); },
                             hasTabs,
                             QKeySequence("Ctrl+PgDown")});
    m_workspace->addCommand({"tab.previous",
                             Tr::tr("Previous Tab"),
                             {},
                             [step] { step(-1); },
                             hasTabs,
                             QKeySequence("Ctrl+PgUp")});
}

QWidget *ObjectTabs::showObject(const model::Id &id, const std::function<QWidget *()> &create)
{
    int index = int(objects().indexOf(id));
    if (index < 0) {
        QWidget *page = create();
        page->setProperty(ObjectIdProperty, id);
        index = m_tabs->addTab(page, {});
        label(index);
    }
    m_tabs->setCurrentIndex(index);
    selectCurrentObject();
    choosePage();
    return m_tabs->widget(index);
}

model::Id ObjectTabs::currentObject() const
{
    return objectAt(m_tabs->currentIndex());
}

QList<model::Id> ObjectTabs::objects() const
{
    QList<model::Id> ids;
    for (int index = 0; index < m_tabs->count(); ++index)
        ids << objectAt(index);
    return ids;
}

void ObjectTabs::openDefaultViewIfIdle()
{
    const auto view = m_workspace->document()->project().defaultView();
    if (view && m_tabs->count() == 0 && !isProjectEmpty())
        m_workspace->open(view->id);
}

void ObjectTabs::closeAll()
{
    const QSignalBlocker quiet(this);
    const QScopedValueRollback clearing(m_isClearingUp, true);
    while (m_tabs->count() > 0)
        delete m_tabs->widget(m_tabs->count() - 1);
}

model::Id ObjectTabs::objectAt(int index) const
{
    const QWidget *page = m_tabs->widget(index);
    return page ? page->property(ObjectIdProperty).toString() : model::Id();
}

bool ObjectTabs::isProjectEmpty() const
{
    const model::Project &project = m_workspace->document()->project();
    return project.sources.isEmpty() && project.objects.isEmpty() && project.readers.isEmpty();
}

void ObjectTabs::closeTab(int index)
{
    QWidget *page = m_tabs->widget(index);
    // The page may be the caller, so it is deleted later. Until then it must hear of no change.
    const Document *document = m_workspace->document();
    const QList<QObject *> listeners = page->findChildren<QObject *>() << page;
    for (const QObject *listener : listeners) {
        document->disconnect(listener);
        document->selection()->disconnect(listener);
    }
    m_tabs->removeTab(index);
    page->setParent(this);
    page->deleteLater();
    choosePage();
}

void ObjectTabs::follow(const model::Changes &changes)
{
    const QScopedValueRollback clearing(m_isClearingUp, true);
    const model::Project &project = m_workspace->document()->project();
    for (int index = m_tabs->count() - 1; index >= 0; --index) {
        const model::Id id = objectAt(index);
        if (!project.contains(id))
            closeTab(index);
        else if (changes.objects.contains(id) || changes.views.contains(id)
                 || changes.sources.contains(id) || changes.readers.contains(id))
            label(index);
    }
    // Later, so that a new tab does not hear of a change that it already shows.
    if (currentWidget() == m_welcome)
        QTimer::singleShot(0, this, &ObjectTabs::openDefaultViewIfIdle);
    choosePage();
}

void ObjectTabs::label(int index)
{
    const model::Project &project = m_workspace->document()->project();
    const model::Id id = objectAt(index);
    const QString name = distinctName(project, id);
    m_tabs->setTabText(index,
                       withoutMnemonic(fontMetrics().elidedText(name, Qt::ElideMiddle, 240)));
    m_tabs->setTabToolTip(index, plainToolTip(name));
    m_tabs->setTabIcon(index, lookOf(project, id).icon());
}

// So that Properties, Code and Data are about the editor in front.
void ObjectTabs::selectCurrentObject()
{
    const Document *document = m_workspace->document();
    const model::Id id = currentObject();
    if (!m_isClearingUp && document->project().objects.contains(id)
        && document->selection()->single() != id)
        document->selection()->select({id});
}

void ObjectTabs::choosePage()
{
    if (m_tabs->count() > 0)
        setCurrentWidget(m_tabs);
    else
        setCurrentWidget(isProjectEmpty() ? m_welcome : m_idle);
}

} // namespace desktop
