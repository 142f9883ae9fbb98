#include "app/desktop/data/runs/incrementdialog.h"

#include "app/desktop/code/codeeditor.h"
#include "app/desktop/help/helppage.h"
#include "app/desktop/widgets/choicebox.h"
#include "app/desktop/widgets/formdialog.h"
#include "app/desktop/widgets/labels.h"
#include "app/desktop/widgets/task.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace desktop {
namespace {

using runtime::IncrementChange;

QString effectOf(IncrementChange::Kind kind)
{
    switch (kind) {
    case IncrementChange::Kind::Reset:
        return Tr::tr("The next load reads every row.");
    case IncrementChange::Kind::RepeatLast:
        return Tr::tr("The next load reads the last window that held rows again.");
    case IncrementChange::Kind::SetThreshold:
        return Tr::tr("The next load reads the rows whose filter value lies above this one.");
    case IncrementChange::Kind::AddRange:
        break;
    }
    return Tr::tr("A load reads the rows above the lower bound, up to and including the upper one. "
                  "An empty bound is open.");
}

class IncrementDialog : public FormDialog
{
public:
    IncrementDialog(QWidget *parent, const Destination &destination,
                    const model::Ref<model::ModelObject> &stage, IncrementChange::Kind kind)
        : FormDialog(parent, titleOf(kind),
                     destination.server ? Tr::tr("Apply on Server") : Tr::tr("Apply in Sandbox"),
                     effectOf(kind))
        , m_plan(generators::planFor(destination.project, destination.target, stage))
        , m_change{kind}
        , m_statement(new CodeEditor)
    {
        setHelpPage(this, "loading.md#managing-increments");
        addSetChoice();
        if (kind == IncrementChange::Kind::SetThreshold)
            addValueField("value", Tr::tr("Value"), m_change.value);
        if (kind == IncrementChange::Kind::AddRange) {
            addValueField("lower", Tr::tr("Above"), m_change.lower);
            addValueField("upper", Tr::tr("Up to"), m_change.upper);
        }
        addStatement(destination.target.descriptor().title);
        showStatement();
        resize(720, 380);
    }

    const IncrementChange &change() const { return m_change; }

private:
    void addSetChoice()
    {
        if (m_plan.sets.size() < 2)
            return;
        auto *sets = new ChoiceBox("set");
        if (m_change.kind == IncrementChange::Kind::Reset
            || m_change.kind == IncrementChange::Kind::RepeatLast)
            sets->addItem(Tr::tr("All sets"), QString());
        for (const generators::PlannedSet &set : std::as_const(m_plan.sets))
            sets->addItem(set.name, set.name);
        m_change.setName = sets->value();
        form()->addRow(Tr::tr("Dataflow set"), sets);
        connect(sets, &ChoiceBox::chosen, this, [this](const QString &name) {
            m_change.setName = name;
            showStatement();
        });
    }

    void addValueField(const QString &name, const QString &label, QString &value)
    {
        QStringList types;
        const auto filters = m_plan.increment.value_or(generators::IncrementPlan()).filterColumns;
        for (const generators::Column &filter : filters)
            types << filter.type.name();
        auto *field = new QLineEdit;
        field->setObjectName(name);
        field->setPlaceholderText(types.join('/'));
        form()->addRow(label, field);
        connect(field, &QLineEdit::textChanged, this, [this, &value](const QString &text) {
            value = text.trimmed().isEmpty() ? QString() : text;
            showStatement();
        });
    }

    void addStatement(const QString &platform)
    {
        m_statement->setObjectName("statement");
        m_statement->setReadOnly(true);
        m_statement->setLineNumbersVisible(false);
        m_statement->setWrapMode(QsciScintilla::WrapWord);
        QToolButton *copy = iconButton("clipboard", Tr::tr("Copy the Statement"));
        connect(copy, &QToolButton::clicked, this,
                [this] { QApplication::clipboard()->setText(m_statement->text()); });
        auto *content = new QWidget;
        auto *layout = new QGridLayout(content);
        layout->setContentsMargins({});
        layout->addWidget(sectionLabel(Tr::tr("The statement for %1").arg(platform)), 0, 0);
        layout->addWidget(copy, 0, 1);
        layout->addWidget(m_statement, 1, 0, 1, 2);
        addContent(content);
    }

    void showStatement()
    {
        const auto statements = runtime::incrementStatements(m_plan, m_change);
        const bool lacksValue =
            m_change.kind == IncrementChange::Kind::SetThreshold && m_change.value.isNull();
        if (statements)
            m_statement->showText(statements->join(";\n\n") + ';');
        else
            m_statement->showText(lacksValue ? QString()
                                             : "-- " + statements.error().message.simplified());
    }

    generators::Plan m_plan;
    IncrementChange m_change;
    CodeEditor *m_statement;
};

model::Result<QStringList> applyIncrementChange(const Destination &destination,
                                                const model::Ref<model::ModelObject> &stage,
                                                const IncrementChange &change,
                                                const std::stop_token &stop)
{
    const auto layer = destination.open(stop);
    const model::Status changed =
        layer ? runtime::changeIncrements(**layer, stage, change, stop) : layer.error();
    if (!changed)
        return changed.error();
    return (*layer)->takeNotices();
}

} // namespace

QString titleOf(IncrementChange::Kind kind)
{
    switch (kind) {
    case IncrementChange::Kind::Reset:
        return Tr::tr("Reset");
    case IncrementChange::Kind::RepeatLast:
        return Tr::tr("Repeat Last Window");
    case IncrementChange::Kind::SetThreshold:
        return Tr::tr("Replay From");
    case IncrementChange::Kind::AddRange:
        break;
    }
    return Tr::tr("Add Range");
}

QStringList askForIncrementChange(QWidget *parent, const Destination &destination,
                                  const model::Ref<model::ModelObject> &stage,
                                  IncrementChange::Kind kind)
{
    IncrementDialog dialog(parent, destination, stage, kind);
    QStringList notices;
    dialog.run([&]() -> model::Status {
        const auto applied = runTask(&dialog, titleOf(kind), [&](const model::Progress &progress) {
            return applyIncrementChange(destination, stage, dialog.change(), progress.stop);
        });
        if (!applied)
            return applied.error();
        notices = *applied;
        return {};
    });
    return notices;
}

} // namespace desktop
