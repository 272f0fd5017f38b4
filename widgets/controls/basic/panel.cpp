#include "widgets/controls/basic/panel.h"

#include "widgets/controls/basic/actions.h"
#include "widgets/controls/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>

namespace slimewright {

Panel::Panel()
{
    setObjectName("dockBody");
    setAttribute(Qt::WA_StyledBackground);
}

void Panel::setSeen(bool isSeen)
{
    if (std::exchange(m_isSeen, isSeen) != isSeen) {
        emit seenChanged(isSeen);
    }
}

void Panel::fillWith(QWidget* contents, const QString& whileEmpty,
                     const QList<QAction*>& firstSteps)
{
    m_advice = makeLabel(whileEmpty, "muted");
    m_advice->setAlignment(Qt::AlignCenter);
    m_advice->setWordWrap(true);
    m_advice->setMargin(10);

    auto* buttons = new QHBoxLayout;
    buttons->setAlignment(Qt::AlignCenter);
    buttons->setSpacing(8);
    for (const QAction* action : firstSteps) {
        auto* button = new QPushButton(action->icon(), action->iconText());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button);
    }
    auto* emptyPage = new QWidget;
    auto* column = new QVBoxLayout(emptyPage);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addStretch();
    column->addWidget(m_advice);
    column->addLayout(buttons);
    column->addStretch();

    m_pages = new QStackedLayout(this);
    m_pages->addWidget(contents);
    m_pages->addWidget(emptyPage);
}

void Panel::sayWhileEmpty(const QString& text)
{
    m_advice->setText(text);
}

void Panel::setEmpty(bool isEmpty)
{
    m_pages->setCurrentIndex(isEmpty ? 1 : 0);
}

QAction* Panel::addTool(const QString& icon, const QString& text, const QKeySequence& shortcut)
{
    QAction* action = makeAction(this, icon, text, shortcut);
    addAction(action);
    return action;
}

} // namespace slimewright
