#include "app/desktop/editor/termspage.h"

#include "app/desktop/editor/editortools.h"
#include "app/desktop/editor/expressiondialog.h"
#include "app/desktop/editor/grid/gridview.h"
#include "app/desktop/editor/termsmodel.h"
#include "app/desktop/help/helppage.h"
#include "app/desktop/widgets/messages.h"
#include "app/desktop/widgets/searchfield.h"
#include "generators/graph/breakage.h"
#include "model/editing/termedits.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QToolButton>

namespace desktop {

TermsPage::TermsPage(EditedObject *object)
    : m_object(object)
    , m_grid(new GridView(new TermsModel(object, this), "terms", Tr::tr("Terms")))
    , m_filter(searchField("termFilter", Tr::tr("Filter terms")))
{
    setHelpPage(this, "modelling.md#terms");
    m_grid->setColumnWidths({{TermsModel::NameColumn, m_object->type().readsSources() ? 21 : 27},
                             {TermsModel::TypeColumn, 14},
                             {TermsModel::MappingColumn, 22},
                             {TermsModel::KeyColumn, 4},
                             {TermsModel::NullableColumn, 4},
                             {TermsModel::HiddenColumn, 4},
                             {TermsModel::PartitionFilterColumn, 4},
                             {TermsModel::HistorizationColumn, 8},
                             {TermsModel::AggregateColumn, 4},
                             {TermsModel::NullDefaultColumn, 10},
                             {TermsModel::SensitiveColumn, 4},
                             {TermsModel::DescriptionColumn, 24},
                             {TermsModel::PlatformTypeColumn, 15}});
    m_grid->horizontalHeader()->moveSection(TermsModel::PlatformTypeColumn,
                                            TermsModel::TypeColumn + 1);
    m_grid->setFrameShape(QFrame::NoFrame);
    setFocusProxy(m_grid);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(createToolBar());
    layout->addWidget(m_grid);

    connect(object, &EditedObject::changed, this, &TermsPage::showObject);
    connect(m_filter, &QLineEdit::textChanged, this, &TermsPage::showObject);
    connect(m_grid, &GridView::removalRequested, this, &TermsPage::removeTerms);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &TermsPage::publishSelection);
    connect(object->document()->selection(), &Selection::changed, this, &TermsPage::showSelection);
    showObject();
    showSelection();
}

QBoxLayout *TermsPage::createToolBar()
{
    QBoxLayout *bar = toolRow();
    const auto add = [&](const Tool &tool, const std::function<bool()> &isEnabled) {
        QToolButton *button = toolButton(tool, m_grid);
        bar->addWidget(button);
        const auto update = [button, isEnabled] {
            button->defaultAction()->setEnabled(isEnabled());
        };
        connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, button, update);
        update();
    };
    const auto hasTerms = [this] { return !selectedTerms().isEmpty(); };
    add({"addTerm", "plus-lg", Tr::tr("Add Term"), [this] { addTerm(); }, ToolLook::IconAndText,
         Qt::Key_Insert},
        [] { return true; });
    const auto express = [this] {
        editExpression(this, m_object,
                       m_object->terms().value(m_grid->selectedRows().value(0)).name);
    };
    add({"editExpression", "code-slash", Tr::tr("Expression…"), express, ToolLook::IconAndText,
         Qt::Key_F4},
        [this] { return m_grid->selectedRows().size() == 1; });
    add({"removeTerms", "trash", Tr::tr("Remove Terms"), [this] { removeTerms(); }}, hasTerms);
    add({"moveUp", "arrow-up", Tr::tr("Move Up"), [this] { moveTerms(-1); }, ToolLook::Icon,
         Qt::ALT | Qt::SHIFT | Qt::Key_Up},
        hasTerms);
    add({"moveDown", "arrow-down", Tr::tr("Move Down"), [this] { moveTerms(1); }, ToolLook::Icon,
         Qt::ALT | Qt::SHIFT | Qt::Key_Down},
        hasTerms);
    bar->addStretch();
    bar->addWidget(m_filter);
    return bar;
}

void TermsPage::showObject()
{
    const QList<model::Term> &terms = m_object->terms();
    const model::Target &target = m_object->document()->target();
    const model::ObjectShape shape = target.shapeOf(m_object->project(), m_object->object());
    const model::ObjectType &type = m_object->type();
    // A mark that is set stays in sight, so that it can be taken away.
    const auto offer = [&](int column, bool isOffered, const auto &isSet) {
        m_grid->setColumnHidden(column,
                                !isOffered && std::none_of(terms.begin(), terms.end(), isSet));
    };
    offer(TermsModel::PartitionFilterColumn,
          target.descriptor().tracksFiles && shape.access == model::Access::Files,
          std::mem_fn(&model::Term::partitionFilter));
    offer(TermsModel::KeyColumn, type.businessKey != model::BusinessKeyRule::None,
          std::mem_fn(&model::Term::businessKey));
    offer(TermsModel::AggregateColumn, type.has(model::Trait::Aggregates),
          std::mem_fn(&model::Term::aggregate));
    offer(TermsModel::HistorizationColumn, type.has(model::Trait::HistorizesByTerm),
          [](const model::Term &term) { return term.historization != model::Historization::Scd2; });
    for (int row = 0; row < terms.size(); ++row) {
        m_grid->setRowHidden(
            row, !terms.at(row).name.contains(m_filter->text().trimmed(), Qt::CaseInsensitive));
    }
}

// A click on a problem, for example, selects its term.
void TermsPage::showSelection()
{
    const Selection *selection = m_object->document()->selection();
    const model::Term *term = model::findNamed(m_object->terms(), selection->term());
    if (!term || selection->single() != m_object->id())
        return;
    const int row = int(term - m_object->terms().constData());
    if (row != m_grid->currentIndex().row())
        m_grid->setCurrentIndex(m_grid->model()->index(row, TermsModel::NameColumn));
}

void TermsPage::publishSelection()
{
    if (m_grid->hasFocus()) {
        m_object->document()->selection()->selectTerm(
            m_object->id(), m_object->terms().value(m_grid->currentIndex().row()).name);
    }
}

QStringList TermsPage::selectedTerms() const
{
    QStringList names;
    const QList<int> rows = m_grid->selectedRows();
    for (const int row : rows) {
        if (row >= m_object->defaultTermCount() && row < m_object->terms().size())
            names << m_object->terms().at(row).name;
    }
    return names;
}

void TermsPage::addTerm()
{
    const QList<int> rows = m_grid->selectedRows();
    const int row = rows.isEmpty() ? int(m_object->terms().size())
                                   : std::max(rows.last() + 1, m_object->defaultTermCount());
    const model::Status added = m_object->edit(Tr::tr("Add Term"), [&](model::Project &project) {
        return model::addTerm(project, m_object->id(), newTermFor(m_object->object()),
                              row - m_object->defaultTermCount());
    });
    if (!added)
        return;
    m_filter->clear();
    m_grid->setFocus();
    m_grid->setCurrentIndex(m_grid->model()->index(row, TermsModel::NameColumn));
    m_grid->edit(m_grid->currentIndex());
}

void TermsPage::removeTerms()
{
    constexpr qsizetype MostLines = 12;
    const QStringList names = selectedTerms();
    QStringList broken;
    for (const QString &name : names) {
        const auto breakage =
            generators::breakageWithout(m_object->project(), m_object->id(), name);
        for (const generators::Breakage &entry : breakage)
            broken << entry.message;
    }
    const int count = int(names.size());
    if (!broken.isEmpty()
        && !confirm(this, Tr::tr("Remove %n term(s)?", nullptr, count),
                    broken.mid(0, MostLines).join('\n'), Tr::tr("Remove"))) {
        return;
    }
    const auto remove = [&](model::Project &project) {
        return model::removeTerms(project, m_object->id(), names, m_object->properties());
    };
    if (m_object->edit(Tr::tr("Remove %n Term(s)", nullptr, count), remove))
        m_grid->clearSelection();
}

void TermsPage::moveTerms(int step)
{
    QStringList names = selectedTerms();
    const QList<model::Term> before = m_object->object().terms;
    const auto positionOf = [&](const QString &name) {
        return int(model::findNamed(before, name) - before.constData());
    };
    if (step > 0)
        std::reverse(names.begin(), names.end());
    const int target = names.isEmpty() ? -1 : positionOf(names.constFirst()) + step;
    if (target < 0 || target >= before.size())
        return;
    const auto move = [&](model::Project &project) {
        for (const QString &name : std::as_const(names)) {
            if (auto moved = moveTerm(project, m_object->id(), name, positionOf(name) + step);
                !moved)
                return moved;
        }
        return model::Status();
    };
    if (!m_object->edit(Tr::tr("Move Terms"), move))
        return;
    const auto indexOf = [&](int own) {
        return m_grid->model()->index(own + m_object->defaultTermCount(), TermsModel::NameColumn);
    };
    m_grid->selectionModel()->setCurrentIndex(indexOf(target), QItemSelectionModel::Clear);
    for (const QString &name : std::as_const(names))
        m_grid->selectionModel()->select(indexOf(positionOf(name) + step),
                                         QItemSelectionModel::Select);
}

} // namespace desktop
