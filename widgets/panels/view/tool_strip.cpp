#include "widgets/panels/view/tool_strip.h"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace slimewright {

QToolBar* addToolStripTo(QWidget& view, const QList<QAction*>& actions)
{
    auto* strip = new QToolBar;
    strip->setObjectName("toolStrip");
    strip->setIconSize({17, 17});
    strip->addActions(actions);
    for (QAction* action : actions) {
        if (auto* button = qobject_cast<QToolButton*>(strip->widgetForAction(action));
            button != nullptr && action->menu() != nullptr) {
            button->setPopupMode(QToolButton::InstantPopup);
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
    }
    auto* layout = new QVBoxLayout(&view);
    layout->setContentsMargins(10, 10, 10, 10);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(strip, 0, Qt::AlignTop | Qt::AlignRight);
    return strip;
}

void addCommandsThatApply(QMenu& menu, const QList<QAction*>& commands, bool hasSelection)
{
    for (QAction* action : commands) {
        if (action->isEnabled() && (action->isSeparator() || hasSelection ||
                                    action->shortcut() == QKeySequence("Ctrl+V"))) {
            menu.addAction(action);
        }
    }
}

} // namespace slimewright
