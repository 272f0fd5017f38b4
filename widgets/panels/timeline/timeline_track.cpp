#include "widgets/panels/timeline/timeline_track.h"

#include "widgets/controls/basic/messages.h"
#include "widgets/controls/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>

namespace slimewright {

TimelineTrack::TimelineTrack(PlayController& play)
    : m_play(play)
{
    setMinimumSize(200, 3 * fontMetrics().height() + 4);
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName("Timeline");
    setToolTip("Drag to go to a moment. Left and Right step by a tick. Drag with Shift to mark a "
               "stretch of a replay.");
    connect(&play, &PlayController::advanced, this, qOverload<>(&QWidget::update));
    // Going back in a replay restarts it, and that keeps the mark.
    connect(&play, &PlayController::statusChanged, this, [this, source = PlaySource()]() mutable {
        if (std::exchange(source, m_play.source()) != m_play.source()) {
            m_marked.reset();
        }
    });
}

double TimelineTrack::xOf(int tick) const
{
    const int first = m_play.span().first;
    return bar().left() + bar().width() * (tick - first) / (lastTick() - first);
}

void TimelineTrack::paintEvent(QPaintEvent* /*event*/)
{
    const ThemeColours& colours = themeColours();
    const int tickRate = m_play.tickRate();
    if (tickRate == 0) {
        return;
    }
    QPainter painter(this);
    const double cursor = std::min(xOf(m_play.shownTick()), bar().right());
    painter.fillRect(bar(), colours.field);
    painter.fillRect(QRectF(bar().topLeft(), QPointF(cursor, bar().bottom())), colours.accentSoft);
    if (const auto [first, last] = stretch(); std::pair(first, last) != m_play.span()) {
        painter.setPen(colours.accent);
        painter.setBrush(withAlpha(colours.accent, 60));
        painter.drawRect(
            QRectF(QPointF(xOf(first), bar().top()), QPointF(xOf(last), bar().bottom())));
    }
    paintRuler(painter, tickRate);
    paintEvents(painter);
    painter.fillRect(QRectF(cursor - 1.0, bar().top() - 2.0, 3.0, bar().height() + 4.0),
                     colours.warning);
}

void TimelineTrack::mousePressEvent(QMouseEvent* event)
{
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_marked = {tickAt(event->position()), tickAt(event->position())};
    }
    mouseMoveEvent(event);
}

void TimelineTrack::mouseMoveEvent(QMouseEvent* event)
{
    if (m_marked && event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_marked->second = tickAt(event->position());
        update();
    } else {
        m_play.seek(tickAt(event->position()));
    }
}

int TimelineTrack::tickAt(const QPointF& place) const
{
    const double fraction = std::clamp((place.x() - bar().left()) / bar().width(), 0.0, 1.0);
    return static_cast<int>(std::lround(std::lerp(m_play.span().first, lastTick(), fraction)));
}

std::pair<int, int> TimelineTrack::stretch() const
{
    if (!m_marked || m_marked->first == m_marked->second) {
        return m_play.span();
    }
    return std::minmax({m_marked->first, m_marked->second});
}

void TimelineTrack::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        m_play.seek(m_play.shownTick() + (event->key() == Qt::Key_Left ? -1 : 1));
    } else {
        event->ignore();
    }
}

QRectF TimelineTrack::bar() const
{
    return QRectF(rect()).adjusted(12.0, 4.0, -14.0, -fontMetrics().height() - 2.0);
}

/// Live play gets some room ahead of it, so that the scale does not change on every tick.
int TimelineTrack::lastTick() const
{
    constexpr int stride = 600;
    const auto [first, last] = m_play.span();
    const bool isReplay = m_play.isPlaying() && m_play.source().kind == PlaySource::Kind::Replay;
    return isReplay ? std::max(last, 1) : first + stride * ((last - first) / stride + 1);
}

void TimelineTrack::paintRuler(QPainter& painter, int tickRate) const
{
    constexpr double leastSpacing = 56.0; // pixels
    int step = 1;
    for (int choice = 0; xOf(step * tickRate) - xOf(0) < leastSpacing; ++choice) {
        step = choice % 3 == 1 ? step * 5 / 2 : step * 2;
    }
    painter.setPen(themeColours().muted);
    for (int second = step * (m_play.span().first / tickRate / step);
         second * tickRate <= lastTick(); second += step) {
        const double x = xOf(second * tickRate);
        if (x >= bar().left()) {
            painter.drawText(QRectF(x - 30.0, bar().bottom(), 60.0, height() - bar().bottom()),
                             Qt::AlignCenter, QString("%1 s").arg(second));
        }
    }
}

void TimelineTrack::paintEvents(QPainter& painter) const
{
    // Each name goes on the first row that has room for it.
    const int line = fontMetrics().height();
    std::vector<double> rowEnds(static_cast<std::size_t>(bar().height() / line), 0.0);
    for (const PlayEvent& event : m_play.events()) {
        const double x = xOf(event.tick);
        painter.fillRect(QRectF(x, bar().bottom() - 4.0, 1.0, 6.0), themeColours().text);
        static const QRegularExpression capital("([A-Z])");
        const QString name = toQt(nameOf(event.type)).replace(capital, " \\1").toLower();
        const double nameWidth = fontMetrics().horizontalAdvance(name);
        const double left = std::min(x + 3.0, width() - nameWidth);
        const auto row = std::ranges::find_if(rowEnds, [&](double end) { return end < left; });
        if (row != rowEnds.end()) {
            const auto baseline = line * (row - rowEnds.begin()) + fontMetrics().ascent();
            painter.setPen(themeColours().text);
            painter.drawText(QPointF(left, bar().top() + static_cast<double>(baseline)), name);
            *row = left + nameWidth + 8.0;
        }
    }
}

} // namespace slimewright
