#include "app/desktop/code/codepanel.h"

#include "app/desktop/code/codeeditor.h"
#include "app/desktop/help/helppage.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/widgets/labels.h"
#include "app/desktop/widgets/modelboxes.h"
#include "app/desktop/widgets/searchfield.h"
#include "app/desktop/workspace/workspace.h"
#include "generators/generate.h"
#include "generators/registry.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QLineEdit>
#include <QRegularExpression>
#include <QShortcut>
#include <QToolButton>

namespace desktop {
namespace {

CodeEditor::Language editorLanguage(generators::Language language)
{
    switch (language) {
    case generators::Language::Sql:
        return CodeEditor::Language::Sql;
    case generators::Language::Python:
        return CodeEditor::Language::Python;
    case generators::Language::Jinja:
        return CodeEditor::Language::Jinja;
    case generators::Language::Yaml:
        return CodeEditor::Language::Yaml;
    case generators::Language::Json:
        return CodeEditor::Language::Json;
    case generators::Language::Xml:
        return CodeEditor::Language::Xml;
    case generators::Language::Markdown:
    case generators::Language::Text:
        break;
    }
    return CodeEditor::Language::Plain;
}

} // namespace

CodePanel::CodePanel(Workspace *workspace)
    : m_workspace(workspace)
    , m_document(workspace->document())
    , m_empty(new EmptyState(
          "code-slash", Tr::tr("No code to show"),
          Tr::tr("Select a model object, or one of its generated objects in the graph.")))
    , m_page(new QWidget)
    , m_objects(new ChoiceBox("codeObject"))
    , m_platforms(platformBox("codePlatform"))
    , m_search(searchField("codeSearch", Tr::tr("Find")))
    , m_notice(new Notice)
    , m_editor(new CodeEditor)
{
    setHelpPage(this, "stages.md#generated-objects");
    m_editor->setObjectName("code");
    m_editor->setAccessibleName(Tr::tr("Generated code"));
    m_editor->setReadOnly(true);
    m_editor->setFrameShape(QFrame::NoFrame);
    auto *layout = new QVBoxLayout(m_page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(createTools());
    layout->addWidget(m_notice);
    layout->addWidget(m_editor, 1);
    addWidget(m_empty);
    addWidget(m_page);

    connect(m_document, &Document::changed, this, &CodePanel::follow);
    connect(m_document->selection(), &Selection::changed, this, &CodePanel::followSelection);
    connect(m_platforms, &ChoiceBox::chosen, this, [this](const QString &key) {
        m_platformKey = key == m_document->target().platform().key() ? QString() : key;
        generate();
    });
    connect(m_objects, &QComboBox::activated, this, [this](int index) {
        m_wantedRole = m_files.at(index).role;
        m_wantedPath = m_files.at(index).path;
        showFile(index);
        const auto role = model::fromKey<model::Role>(m_wantedRole);
        if (role && m_document->selection()->single() == m_objectId)
            m_document->selection()->selectRole(m_objectId, *role);
    });
}

QLayout *CodePanel::createTools()
{
    m_objects->setAccessibleName(Tr::tr("Generated object"));
    m_platforms->setToolTip(
        Tr::tr("Shows the code for another platform. The project stays as it is."));
    QToolButton *previous = iconButton("chevron-up", Tr::tr("Previous Match"));
    QToolButton *next = iconButton("chevron-down", Tr::tr("Next Match"));
    QToolButton *copy = iconButton("clipboard", Tr::tr("Copy the Code"));
    copy->setObjectName("copyCode");
    auto *tools = new QHBoxLayout;
    tools->setContentsMargins(8, 5, 6, 5);
    tools->setSpacing(4);
    tools->addWidget(m_objects, 8);
    tools->addWidget(m_platforms, 5);
    tools->addWidget(m_search, 4);
    for (QToolButton *button : {previous, next, copy})
        tools->addWidget(button);

    connect(m_search, &QLineEdit::textChanged, this, [this] { search(Direction::Here); });
    connect(m_search, &QLineEdit::returnPressed, this, [this] { search(Direction::Forward); });
    connect(next, &QToolButton::clicked, this, [this] { search(Direction::Forward); });
    connect(previous, &QToolButton::clicked, this, [this] { search(Direction::Backward); });
    new QShortcut(QKeySequence::FindNext, m_page, next, &QToolButton::click,
                  Qt::WidgetWithChildrenShortcut);
    new QShortcut(QKeySequence::FindPrevious, m_page, previous, &QToolButton::click,
                  Qt::WidgetWithChildrenShortcut);
    connect(copy, &QToolButton::clicked, this, [this] {
        QApplication::clipboard()->setText(m_editor->text());
        m_workspace->showStatus(Tr::tr("Copied the code of %1.").arg(m_objects->currentText()));
    });
    return tools;
}

void CodePanel::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void CodePanel::showEvent(QShowEvent *)
{
    generate();
}

// Without a selected model object: the Stage of the selected Source, or the one whose editor is in
// front. Else the code stays, or is at first that of any object.
model::Id CodePanel::objectToShow() const
{
    const model::Project &project = m_document->project();
    if (const QList<model::Id> ids = m_document->selected(project.objects); !ids.isEmpty())
        return ids.first();
    if (const auto readers = project.objects.referring(m_document->selection()->single());
        !readers.isEmpty()) {
        return readers.first()->id;
    }
    if (project.objects.contains(m_workspace->currentTab()))
        return m_workspace->currentTab();
    if (!m_document->selected(project.sources).isEmpty() || project.objects.isEmpty())
        return {};
    if (project.objects.contains(m_objectId))
        return m_objectId;
    return std::ranges::min(project.objects.unsorted(),
                            [](const auto *left, const auto *right) {
                                return model::comesBefore(left->name, left->id, right->name,
                                                          right->id);
                            })
        ->id;
}

void CodePanel::follow(const model::Changes &changes)
{
    if (changes.settings || changes.affectedObjects(m_document->project()).contains(m_objectId)
        || objectToShow() != m_objectId) {
        generate();
    }
}

void CodePanel::followSelection()
{
    if (const auto role = m_document->selection()->role())
        m_wantedRole = keyOf(*role);
    if (objectToShow() != m_objectId)
        generate();
    else
        chooseFile();
}

void CodePanel::generate()
{
    m_objectId = objectToShow();
    setCurrentWidget(m_objectId.isEmpty() ? m_empty : m_page);
    if (m_objectId.isEmpty() || !isVisible())
        return;
    const model::Project &project = m_document->project();
    const model::Result<model::Target> target = generators::targetFor(
        project.settings, m_platformKey, m_document->target().environment().name);
    const generators::Files files =
        target ? generators::generateObject(project, *target, project.objects.find(m_objectId))
               : target.error();
    m_platforms->setValue(target ? target->platform().key() : m_platformKey);
    m_notice->setMessage(Notice::Kind::Error, files ? QString() : files.error().toString());
    m_files = files ? *files : QList<generators::GeneratedFile>();
    m_objects->clear();
    for (const generators::GeneratedFile &file : std::as_const(m_files)) {
        const auto role = model::fromKey<model::Role>(file.role);
        m_objects->addItem((role ? lookOf(*role) : lookOf(file.kind)).icon(),
                           role ? file.name : file.path.section('/', -1), file.role);
    }
    chooseFile();
}

void CodePanel::chooseFile()
{
    int index = m_objects->findData(m_wantedRole);
    for (int candidate = 0; candidate < m_files.size(); ++candidate) {
        if (m_files.at(candidate).path == m_wantedPath
            && m_files.at(candidate).role == m_wantedRole)
            index = candidate;
    }
    if (index < 0)
        index = std::max(0, m_objects->findData(keyOf(model::Role::Source)));
    showFile(index);
}

void CodePanel::showFile(int index)
{
    const generators::GeneratedFile file = m_files.value(index);
    const bool isAnother = std::exchange(m_shownPath, file.path) != file.path;
    m_objects->setCurrentIndex(index);
    m_editor->setLanguage(editorLanguage(file.language));
    m_editor->showText(file.text);
    if (!isAnother)
        return;
    // Scrolls past the lines for deployment, which would fill a low panel.
    static const QRegularExpression definition("^CREATE ", QRegularExpression::MultilineOption);
    const qsizetype start = std::max<qsizetype>(file.text.indexOf(definition), 0);
    m_editor->setFirstVisibleLine(int(QStringView(file.text).first(start).count(u'\n')));
}

void CodePanel::search(Direction direction)
{
    int line = -1;
    int column = -1;
    int endLine = -1;
    int endColumn = -1;
    if (direction != Direction::Forward)
        m_editor->getSelection(&line, &column, &endLine, &endColumn);
    const QString text = m_search->text();
    const bool isFound =
        m_editor->findFirst(text, /*re=*/false, /*cs=*/false, /*wo=*/false, /*wrap=*/true,
                            direction != Direction::Backward, line, column);
    if (!isFound)
        m_editor->selectAll(false);
    m_workspace->showStatus(
        isFound || text.isEmpty() ? QString() : Tr::tr("'%1' is not in this code.").arg(text));
}

void installCode(Workspace *workspace)
{
    auto *panel = new CodePanel(workspace);
    workspace->addPanel("code", Tr::tr("Code"), panel, Qt::BottomDockWidgetArea);
    const auto find = [workspace, panel] {
        workspace->showPanel("code");
        panel->focusSearch();
    };
    workspace->addCommand(
        {"code.find", Tr::tr("Find in the Code"), "search", find, {}, QKeySequence::Find});
}

} // namespace desktop
