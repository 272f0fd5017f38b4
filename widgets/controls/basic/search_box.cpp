#include "widgets/controls/basic/search_box.h"

#include "widgets/controls/basic/actions.h"
#include "widgets/controls/theme/icons.h"

#include <QAction>
#include <QKeyEvent>

namespace slimewright {

SearchBox::SearchBox(const QString& placeholder)
{
    setObjectName("search");
    setPlaceholderText(placeholder);
    setAccessibleName(placeholder);
    addAction(themedIcon("search", &ThemeColours::muted), LeadingPosition);

    QAction* clearing = addAction(themedIcon("close", &ThemeColours::muted), TrailingPosition);
    clearing->setToolTip("Clear (Esc)");
    clearing->setVisible(false);
    connect(clearing, &QAction::triggered, this, &QLineEdit::clear);
    connect(this, &QLineEdit::textChanged, clearing,
            [clearing](const QString& text) { clearing->setVisible(!text.isEmpty()); });
}

bool SearchBox::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        // Sliders leave the keys here, and Undo after a drag is meant for the project.
        const auto& key = dynamic_cast<const QKeyEvent&>(*event);
        if (key.key() == Qt::Key_Escape || key.matches(QKeySequence::Undo) ||
            key.matches(QKeySequence::Redo) || isEditorsShortcut(key)) {
            event->setAccepted(key.key() == Qt::Key_Escape);
            return true;
        }
    }
    return QLineEdit::event(event);
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        clear();
        window()->setFocus();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        window()->setFocus();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

} // namespace slimewright
