#include "widgets/render/hud/hud_canvas.h"

#include <QPainter>

namespace slimewright {
namespace {

constexpr TextStyle capStyle{11, hud::ink, true, Qt::AlignHCenter};
constexpr TextStyle meaningStyle{12};
constexpr double capHeight = 18.0;

} // namespace

HudCanvas::HudCanvas(QPainter& viewPainter, const QRectF& view, HudArt art, HudButtons names)
    : painter(viewPainter)
    , buttons(std::move(names))
    , m_art(std::move(art))
    , m_scale(scaleFor(view.size()))
    , m_area(QRectF(view.topLeft() / m_scale, view.size() / m_scale)
                 .adjusted(margin, margin, -margin, -margin))
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(m_scale, m_scale);
}

HudCanvas::~HudCanvas()
{
    painter.restore();
}

double HudCanvas::scaleFor(const QSizeF& view)
{
    constexpr QSizeF natural(800.0, 500.0);
    return std::clamp(std::min(view.width() / natural.width(), view.height() / natural.height()),
                      0.58, 2.0);
}

void HudCanvas::panel(const QRectF& rect, const QColor& fill, const QColor& edge) const
{
    const double radius = std::min(11.0, 0.5 * rect.height());
    painter.setPen(QPen(edge, edge.alpha() == 255 ? 2.0 : 1.0));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, radius, radius);
}

QFont HudCanvas::fontOf(const TextStyle& style) const
{
    QFont font = painter.font();
    font.setPixelSize(style.size);
    font.setWeight(style.isBold ? QFont::Bold : QFont::Medium);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void HudCanvas::line(const QRectF& rect, const QString& text, const TextStyle& style) const
{
    painter.setFont(fontOf(style));
    painter.setPen(style.colour);
    painter.drawText(
        rect,
        static_cast<int>(style.side | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
        QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, rect.width() + 1.0));
}

void HudCanvas::paragraph(const QRectF& rect, const QString& text, const TextStyle& style) const
{
    painter.setFont(fontOf(style));
    painter.setPen(style.colour);
    painter.drawText(
        QRectF(rect.topLeft(), QSizeF(rect.width(), heightOf(text, style, rect.size()))),
        static_cast<int>(style.side) | Qt::TextWordWrap, text);
}

double HudCanvas::heightOf(const QString& text, const TextStyle& style, const QSizeF& room) const
{
    const QFontMetricsF metrics(fontOf(style));
    const double whole =
        text.isEmpty() ? 0.0 : metrics.boundingRect({{}, room}, Qt::TextWordWrap, text).height();
    const double spacing = std::ceil(metrics.lineSpacing());
    return std::min(whole, spacing * std::floor(room.height() / spacing));
}

double HudCanvas::widthOf(const QString& text, const TextStyle& style) const
{
    return QFontMetricsF(fontOf(style)).horizontalAdvance(text);
}

void HudCanvas::icon(const QRectF& square, const ItemInfo& item) const
{
    const double pixels = square.width() * m_scale * painter.device()->devicePixelRatio();
    painter.drawImage(square, m_art.icon(item, std::max(1, qRound(pixels))));
}

void HudCanvas::wanted(const QRectF& square, const ItemInfo& item) const
{
    const QImage hint = item.isUnique ? m_art.hint(item) : QImage();
    if (hint.isNull()) {
        const double inset = 0.1 * square.width();
        panel(square, hud::well, Qt::transparent);
        icon(square.adjusted(inset, inset, -inset, -inset), item);
        return;
    }
    QBrush picture(hint);
    picture.setTransform(
        QTransform::fromTranslate(square.left(), square.top())
            .scale(square.width() / hint.width(), square.height() / hint.height()));
    painter.setBrush(picture);
    painter.setPen(QPen(hud::gold, 1.5));
    painter.drawRoundedRect(square, 7.0, 7.0);
}

void HudCanvas::slot(const QRectF& square, const HudSlot& slot, bool isCurrent) const
{
    const bool isUnique = slot.count > 0 && slot.item.isUnique;
    const QColor plainEdge = isUnique ? QColor(255, 214, 92, 190) : QColor(255, 255, 255, 46);
    panel(square, hud::glass, isCurrent ? hud::lit : plainEdge);
    if (slot.count == 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(255, 255, 255, 40));
        painter.drawEllipse(square.center(), 0.07 * square.width(), 0.07 * square.width());
        return;
    }
    const double inset = 0.13 * square.width();
    icon(square.adjusted(inset, inset, -inset, -inset), slot.item);
    if (slot.count > 1) {
        const TextStyle style{square.width() > 50.0 ? 12 : 10, QColor(18, 22, 28), true,
                              Qt::AlignHCenter};
        const QString count = QString::number(slot.count);
        QRectF badge(0.0, 0.0, std::max(widthOf(count, style) + 8.0, style.size + 5.0),
                     style.size + 5.0);
        badge.moveBottomRight(square.bottomRight() + QPointF(2.0, 3.0));
        panel(badge, hud::ink, Qt::transparent);
        line(badge, count, style);
    }
}

void HudCanvas::tick(const QPointF& centre) const
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(hud::lit);
    painter.drawEllipse(centre, 8.0, 8.0);
    painter.setPen(QPen(QColor(18, 22, 28), 2.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-3.6, 0.2}, {-1.0, 2.8}, {3.6, -2.6}}).translated(centre));
}

void HudCanvas::bar(const QRectF& rect, double fraction, const QColor& colour) const
{
    panel(rect, QColor(255, 255, 255, 38), Qt::transparent);
    if (fraction > 0.0) {
        panel(
            {rect.topLeft(), QSizeF(std::max(rect.height(), rect.width() * std::min(fraction, 1.0)),
                                    rect.height())},
            colour, Qt::transparent);
    }
}

void HudCanvas::prompt(const QPointF& place, const QString& button, const QString& meaning,
                       const QColor& colour) const
{
    const QRectF cap(place.x(), place.y() - 0.5 * capHeight, widthOfPrompt(button, {}), capHeight);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 255, 255, 52));
    painter.drawRoundedRect(cap, 4.0, 4.0);
    line(cap, button, capStyle);
    line({cap.right() + 6.0, cap.top(), widthOf(meaning, meaningStyle), capHeight}, meaning,
         {meaningStyle.size, colour});
}

double HudCanvas::widthOfPrompt(const QString& button, const QString& meaning) const
{
    const double cap = std::max(capHeight, widthOf(button, capStyle) + 10.0);
    return meaning.isEmpty() ? cap : cap + 6.0 + widthOf(meaning, meaningStyle);
}

} // namespace slimewright
