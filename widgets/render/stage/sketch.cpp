#include "widgets/render/stage/sketch.h"

#include "widgets/controls/theme/theme.h"

#include <glm/trigonometric.hpp>

namespace slimewright {

Sketch::Sketch(QPainter& painter, const PlaneView& view, const glm::dvec2& origin,
               const glm::dvec2& up)
    : m_painter(painter)
{
    // Qt flattens a curve by its own lengths, so one in metres would come out with corners.
    constexpr double centimetre = 0.01;
    painter.save();
    painter.setTransform(view.transformAt(origin, rightOf(up), centimetre), true);
    painter.setPen(Qt::NoPen);
}

Sketch::~Sketch()
{
    m_painter.restore();
}

void Sketch::box(const QPointF& first, const QPointF& second, const QBrush& brush,
                 double rounding) const
{
    m_painter.setBrush(brush);
    m_painter.drawRoundedRect(QRectF(first, second).normalized(), rounding, rounding);
}

void Sketch::disc(const QPointF& centre, double radius, const QBrush& brush) const
{
    m_painter.setBrush(brush);
    m_painter.drawEllipse(centre, radius, radius);
}

void Sketch::shape(const QPolygonF& corners, const QBrush& brush) const
{
    m_painter.setBrush(brush);
    m_painter.drawPolygon(corners);
}

void Sketch::line(const QPointF& from, const QPointF& to, const QColor& colour, double width) const
{
    m_painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
    m_painter.drawLine(from, to);
    m_painter.setPen(Qt::NoPen);
}

void Sketch::dial(const QPointF& centre, double radius, double fraction, const QColor& colour) const
{
    constexpr int turn = 360 * 16;
    m_painter.setBrush(colour);
    m_painter.drawPie(QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius)),
                      -turn / 4, qRound(turn * fraction));
}

void Sketch::glow(const QPointF& centre, double radius, const QColor& colour) const
{
    QRadialGradient light(centre, radius);
    light.setStops({{0.0, colour},
                    {0.45, withAlpha(colour, colour.alpha() / 3)},
                    {1.0, withAlpha(colour, 0)}});
    disc(centre, radius, light);
}

void Sketch::text(const QPointF& first, const QPointF& second, const QString& words,
                  const QColor& colour, double height) const
{
    constexpr double leastPixels = 5.0;
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QRectF area = QRectF(first, second).normalized();
    const QTransform own = m_painter.transform();
    const double scale = std::hypot(own.m11(), own.m12());
    const QRectF room(-0.5 * scale * QPointF(area.width(), area.height()), scale * area.size());

    m_painter.save();
    const QPointF middle = own.map(area.center());
    const double turn = glm::degrees(std::atan2(own.m12(), own.m11()));
    m_painter.setTransform(
        QTransform::fromTranslate(middle.x(), middle.y()).rotate(std::remainder(turn, 180.0)));
    QFont font = m_painter.font();
    font.setBold(true);
    for (int pixels = qRound(height * scale); pixels >= leastPixels; pixels -= 1 + pixels / 12) {
        font.setPixelSize(pixels);
        const QSizeF needed = QFontMetricsF(font).boundingRect(room, flags, words).size();
        if (needed.width() <= room.width() && needed.height() <= room.height() + 0.25 * pixels) {
            m_painter.setFont(font);
            m_painter.setPen(colour);
            m_painter.drawText(room, flags | Qt::TextDontClip, words);
            break;
        }
    }
    m_painter.restore();
}

QColor mixed(const QColor& from, const QColor& to, double fraction)
{
    const auto part = static_cast<float>(std::clamp(fraction, 0.0, 1.0));
    return QColor::fromRgbF(
        std::lerp(from.redF(), to.redF(), part), std::lerp(from.greenF(), to.greenF(), part),
        std::lerp(from.blueF(), to.blueF(), part), std::lerp(from.alphaF(), to.alphaF(), part));
}

QBrush gradientOf(const QPointF& from, const QColor& first, const QPointF& to, const QColor& second)
{
    QLinearGradient gradient(from, to);
    gradient.setStops({{0.0, first}, {1.0, second}});
    return gradient;
}

double noiseAt(std::int64_t index, int channel)
{
    const double wave =
        43758.5453 * std::sin(12.9898 * static_cast<double>(index) + 78.233 * channel);
    return wave - std::floor(wave);
}

} // namespace slimewright
