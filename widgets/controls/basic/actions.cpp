#include "widgets/controls/basic/actions.h"

#include "widgets/controls/theme/icons.h"

#include <QMenu>

namespace slimewright {
namespace {

class LetterKeeper final : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride) {
            const auto& key = dynamic_cast<const QKeyEvent&>(*event);
            if (key.modifiers() == Qt::NoModifier && key.key() >= Qt::Key_A &&
                key.key() <= Qt::Key_Z) {
                event->accept();
            }
        }
        return false;
    }
};

} // namespace

void keepLettersFor(QWidget& widget)
{
    widget.installEventFilter(new LetterKeeper(&widget));
}

QAction* makeAction(QObject* owner, const QString& icon, const QString& text,
                    const QKeySequence& shortcut)
{
    auto* action = new QAction(icon.isEmpty() ? QIcon() : themedIcon(icon), text, owner);
    if (!shortcut.isEmpty()) {
        action->setShortcut(shortcut);
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), shortcut.toString(QKeySequence::NativeText)));
    }
    return action;
}

QAction* addCommand(QMenu& menu, const QString& icon, const QString& text,
                    const QKeySequence& shortcut, const std::function<void()>& command)
{
    QAction* action = makeAction(&menu, icon, text, shortcut);
    QObject::connect(action, &QAction::triggered, &menu, command);
    menu.addAction(action);
    return action;
}

bool isEditorsShortcut(const QKeyEvent& key)
{
    return key.modifiers() == Qt::ControlModifier &&
           (key.key() == Qt::Key_E || key.key() == Qt::Key_D);
}

} // namespace slimewright
