#include "widgets/controls/basic/panel_bar.h"

#include <QToolButton>

namespace slimewright {

QToolBar* makePanelBar()
{
    auto* bar = new QToolBar;
    bar->setObjectName("panelTools");
    bar->setIconSize({18, 18});
    return bar;
}

void addNamed(QToolBar& bar, QAction* action)
{
    bar.addAction(action);
    auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
}

} // namespace slimewright
