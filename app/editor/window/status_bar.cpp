#include "app/editor/window/status_bar.h"

#include "widgets/editing/document/record_icons.h"

#include <QLabel>
#include <QToolButton>

namespace slimewright {

StatusBar::StatusBar(const Document& document)
    : m_document(document)
    , m_rate(makeLabel({}, "muted"))
    , m_problems(new QToolButton)
{
    setSizeGripEnabled(false);
    m_problems->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_problems->setIconSize({14, 14});
    m_problems->setFocusPolicy(Qt::NoFocus);
    m_problems->setToolTip("Show the Problems dock");
    addPermanentWidget(m_rate);
    addPermanentWidget(m_problems);

    m_stillTimer.setSingleShot(true);
    m_stillTimer.setInterval(500);
    connect(&m_stillTimer, &QTimer::timeout, m_rate, &QLabel::clear);
    connect(m_problems, &QToolButton::clicked, this, &StatusBar::problemsWanted);
    connect(&document, &Document::problemsChanged, this, &StatusBar::showProblemCount);
    connect(&document, &Document::checkingChanged, this, &StatusBar::showProblemCount);
    showProblemCount();
}

void StatusBar::countPicture()
{
    ++m_pictures;
    if (!m_stillTimer.isActive()) {
        m_pictures = 0;
        m_sinceRateShown.start();
    } else if (m_sinceRateShown.hasExpired(1000)) {
        const qint64 rate = 1000LL * std::exchange(m_pictures, 0) / m_sinceRateShown.restart();
        m_rate->setText(QString("%1 fps").arg(rate));
    }
    m_stillTimer.start();
}

void StatusBar::showProblemCount()
{
    QStringList counts;
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        const auto count = std::ranges::count(m_document.problems(), severity, &Problem::severity);
        if (count > 0) {
            counts.append(
                QString("%1 %2%3").arg(count).arg(toQt(nameOf(severity)), count > 1 ? "s" : ""));
        }
    }
    QIcon icon = m_document.isChecking() ? themedIcon("search", &ThemeColours::muted)
                                         : themedIcon("ok", &ThemeColours::accent);
    if (!counts.isEmpty()) {
        icon = iconOf(m_document.problems().front().severity);
    }
    if (m_document.isChecking()) {
        counts.append(counts.isEmpty() ? "Still checking…" : "still checking…");
    }
    m_problems->setText(counts.isEmpty() ? "No problems" : counts.join(", "));
    m_problems->setIcon(icon);
}

} // namespace slimewright
