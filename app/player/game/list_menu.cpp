#include "app/player/game/list_menu.h"

#include <QPainter>

namespace slimewright {
namespace {

constexpr double width = 270.0;
constexpr double pitch = 48.0;
constexpr double footHeight = 40.0;

void paintShade(const HudCanvas& canvas)
{
    const QRectF area = canvas.area().adjusted(-20.0, -20.0, 20.0, 20.0);
    QLinearGradient shade(area.left(), 0.0, area.left() + width + 170.0, 0.0);
    shade.setColorAt(0.0, QColor(12, 16, 22, 235));
    shade.setColorAt(0.7, QColor(12, 16, 22, 205));
    shade.setColorAt(1.0, QColor(12, 16, 22, 0));
    canvas.painter.fillRect(QRectF(area.topLeft(), QSizeF(width + 170.0, area.height())), shade);
}

/// Gives where it ends.
double paintWords(const HudCanvas& canvas, const QRectF& room, const QString& text,
                  const TextStyle& style)
{
    canvas.paragraph(room, text, style);
    return room.top() + canvas.heightOf(text, style, room.size());
}

void paintEntry(const HudCanvas& canvas, const QRectF& rect, const ListMenu::Entry& entry,
                bool isChosen)
{
    canvas.panel(rect, isChosen ? QColor(110, 226, 155, 52) : hud::well,
                 isChosen ? hud::lit : QColor(Qt::transparent));
    const QRectF words = rect.adjusted(14.0, 0.0, -10.0, 0.0);
    const TextStyle style{15, isChosen ? hud::ink : hud::softInk, true};
    if (entry.detail.isEmpty()) {
        canvas.line(words, entry.label, style);
        return;
    }
    canvas.line(words.adjusted(0.0, 3.0, 0.0, -18.0), entry.label, style);
    canvas.line(words.adjusted(0.0, 22.0, 0.0, -4.0), entry.detail,
                {11, isChosen ? hud::gold : hud::faintInk});
}

} // namespace

void ListMenu::open(Page page)
{
    *this = {};
    m_page = std::move(page);
}

void ListMenu::move(int steps)
{
    const qsizetype count = m_page.entries.size();
    m_chosen = ((m_chosen + steps) % count + count) % count;
}

void ListMenu::accept() const
{
    // It is copied, since it may well replace the page that holds it.
    const std::function<void()> act = m_page.entries.at(m_chosen).act;
    act();
}

void ListMenu::goBack() const
{
    if (const std::function<void()> back = m_page.back) {
        back();
    }
}

bool ListMenu::pointAt(const QPointF& place)
{
    const auto found =
        std::ranges::find_if(m_rects, [&](const QRectF& rect) { return rect.contains(place); });
    if (found == m_rects.end()) {
        return false;
    }
    m_chosen = m_firstShown + (found - m_rects.begin());
    return true;
}

void ListMenu::paint(const HudCanvas& canvas, bool hasGamepad)
{
    paintShade(canvas);
    const QRectF area = canvas.area();
    const double left = area.left() + 22.0;
    double top = paintWords(canvas, {left, area.top() + 30.0, width, 90.0}, m_page.heading,
                            {32, hud::ink, true});
    top =
        paintWords(canvas, {left, top + 4.0, width, 110.0}, m_page.subheading, {13, hud::softInk}) +
        22.0;

    const qsizetype count = m_page.entries.size();
    const qsizetype shown = std::clamp<qsizetype>(
        static_cast<qsizetype>((area.bottom() - footHeight - top) / pitch), 1, count);
    m_firstShown = std::clamp(m_firstShown, m_chosen - shown + 1, m_chosen);
    m_firstShown = std::clamp<qsizetype>(m_firstShown, 0, count - shown);
    m_rects.clear();
    for (qsizetype index = m_firstShown; index < m_firstShown + shown; ++index) {
        const QRectF rect(left, top, width, pitch - 6.0);
        paintEntry(canvas, rect, m_page.entries[index], index == m_chosen);
        m_rects.append(canvas.toView(rect));
        top += pitch;
    }

    const QPointF foot(left, area.bottom() - 16.0);
    const QString choosing = hasGamepad ? "A" : "Enter";
    canvas.prompt(foot, choosing, "Choose");
    if (m_page.back) {
        canvas.prompt(foot + QPointF(canvas.widthOfPrompt(choosing, "Choose") + 18.0, 0.0),
                      hasGamepad ? "B" : "Esc", "Back");
    }
    if (shown < count) {
        canvas.line({left, foot.y() - 9.0, width, 18.0},
                    QString("%1 of %2").arg(m_chosen + 1).arg(count),
                    {12, hud::faintInk, false, Qt::AlignRight});
    }
}

} // namespace slimewright
