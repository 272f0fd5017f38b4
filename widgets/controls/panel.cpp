#include "widgets/controls/panel.h"

#include "widgets/controls/actions.h"
#include "widgets/theme/theme.h"

#include <QLabel>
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

void Panel::fillWith(QWidget* contents, const QString& whileEmpty)
{
    QLabel* advice = makeLabel(whileEmpty, "muted");
    advice->setAlignment(Qt::AlignCenter);
    advice->setWordWrap(true);
    advice->setMargin(10);

    m_pages = new QStackedLayout(this);
    m_pages->addWidget(contents);
    m_pages->addWidget(advice);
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
