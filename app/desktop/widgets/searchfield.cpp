#include "app/desktop/widgets/searchfield.h"

#include "app/desktop/theme/icons.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace desktop {
namespace {

// It often has the focus by chance, so while it is empty, Undo and Redo are the model's.
class SearchField final : public QLineEdit
{
protected:
    bool event(QEvent *event) override
    {
        if (event->type() == QEvent::ShortcutOverride && text().isEmpty()) {
            const auto *key = static_cast<QKeyEvent *>(event);
            if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
                return false;
        }
        return QLineEdit::event(event);
    }
};

} // namespace

QLineEdit *searchField(const QString &objectName, const QString &placeholder)
{
    auto *field = new SearchField;
    field->setObjectName(objectName);
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(icon("search", Color::MutedText), QLineEdit::LeadingPosition);
    return field;
}

} // namespace desktop
