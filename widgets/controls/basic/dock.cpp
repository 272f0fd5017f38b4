#include "widgets/controls/basic/dock.h"

#include "widgets/controls/basic/actions.h"
#include "widgets/controls/basic/panel.h"
#include "widgets/controls/theme/theme.h"

#include <QFrame>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace slimewright {
namespace {

QToolButton* makeButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({16, 16});
    button->setFocusPolicy(Qt::NoFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMinimumWidth(24);
    return button;
}

/// An action asks for its name beside its icon by a high priority, and gets it if there is room.
class TitleBar final : public QFrame {
public:
    void fitButtons()
    {
        styleButtons(Qt::ToolButtonTextBesideIcon);
        if (layout()->sizeHint().width() > width()) {
            styleButtons(Qt::ToolButtonIconOnly);
        }
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitButtons(); }

private:
    void styleButtons(Qt::ToolButtonStyle style)
    {
        for (QToolButton* button : findChildren<QToolButton*>()) {
            if (button->defaultAction()->priority() == QAction::HighPriority) {
                button->setToolButtonStyle(style);
            }
        }
        layout()->invalidate();
    }
};

} // namespace

Dock::Dock(const QString& title, QWidget* contents, QWidget* window)
    : QDockWidget(title, window)
{
    setObjectName(title);
    setWidget(contents);
    if (auto* panel = qobject_cast<Panel*>(contents)) {
        connect(panel, &Panel::wantsToBeSeen, this, &Dock::bringToFront);
        connect(this, &QDockWidget::visibilityChanged, panel, &Panel::setSeen);
    }

    auto* bar = new TitleBar;
    bar->setObjectName("dockTitle");
    bar->setToolTip("Drag to move this dock, or double-click to float it");
    auto* line = new QHBoxLayout(bar);
    line->setContentsMargins(8, 3, 3, 3);
    line->setSpacing(1);
    line->addWidget(makeLabel(title, "heading"));
    line->addStretch();
    for (QAction* action : contents->actions()) {
        QToolButton* button = makeButton(action);
        line->addWidget(button);
        button->setHidden(!action->isVisible());
        connect(action, &QAction::visibleChanged, bar, [bar, button, action] {
            button->setVisible(action->isVisible());
            bar->fitButtons();
        });
    }

    QAction* closing = makeAction(this, "close", "Close. The View menu brings it back");
    connect(closing, &QAction::triggered, this, &QWidget::close);
    line->addSpacing(6);
    line->addWidget(makeButton(closing));
    setTitleBarWidget(bar);
}

void Dock::bringToFront()
{
    show();
    raise();
}

} // namespace slimewright
