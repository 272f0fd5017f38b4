#include "widgets/render/dungeon/sprites.h"

#include "model/exchange/painting/shape_painting.h"
#include "widgets/render/dungeon/grid_view.h"

#include <numbers>

namespace slimewright {
namespace {

constexpr QColor pupilColour(28, 22, 30);

/// While it lasts, the painter's unit is the radius and its origin the centre.
class OwnSpace {
public:
    OwnSpace(QPainter& painter, const QPointF& centre, double radius)
        : m_painter(painter)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(centre);
        painter.scale(radius, radius);
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::NoBrush);
    }

    ~OwnSpace() { m_painter.restore(); }
    OwnSpace(const OwnSpace&) = delete;
    OwnSpace& operator=(const OwnSpace&) = delete;

private:
    QPainter& m_painter;
};

/// Smaller than this, a face would be only a smudge.
constexpr double leastRadiusWithFace = 6.0;

void paintEyes(QPainter& painter, const QPointF& gaze, double radius, bool areShut)
{
    for (const double side : {-1.0, 1.0}) {
        const QPointF eye = QPointF(0.33 * side, -0.08) + 0.14 * gaze;
        if (areShut) {
            painter.setPen(roundPen(pupilColour, 0.11));
            painter.drawLine(eye - QPointF(0.15, 0.0), eye + QPointF(0.15, 0.0));
            continue;
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawEllipse(eye, radius, radius);
        painter.setBrush(pupilColour);
        painter.drawEllipse(eye + 0.08 * gaze, 0.58 * radius, 0.58 * radius);
    }
}

void paintFrown(QPainter& painter, const QPointF& gaze)
{
    painter.setPen(roundPen(pupilColour, 0.13));
    for (const double side : {-1.0, 1.0}) {
        painter.drawLine(QLineF(0.55 * side, -0.42, 0.12 * side, -0.22).translated(0.14 * gaze));
    }
}

QPolygonF starOf(int points, double inner)
{
    QPolygonF star;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const double angle = std::numbers::pi * corner / points;
        star.append(QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? 1.0 : inner));
    }
    return star;
}

QFont fontOfHeight(QFont font, double height)
{
    font.setPixelSize(std::max(1, qRound(height)));
    font.setWeight(QFont::DemiBold);
    return font;
}

} // namespace

QPen roundPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void paintMob(QPainter& painter, const QPointF& centre, double radius, const QPointF& gaze)
{
    const OwnSpace space(painter, centre, radius);
    painter.setPen(roundPen(mobColour.darker(190), 0.14));
    painter.setBrush(mobColour);
    if (radius >= leastRadiusWithFace) {
        painter.drawLine(QLineF(-0.3, -0.8, -0.55, -1.3));
        painter.drawLine(QLineF(0.3, -0.8, 0.55, -1.3));
    }
    painter.drawEllipse(QPointF(), 1.0, 0.92);
    if (radius >= leastRadiusWithFace) {
        paintEyes(painter, gaze, 0.27, false);
    }
}

void paintGoon(QPainter& painter, const QPointF& centre, double radius, const QPointF& gaze,
               bool isDazed)
{
    const OwnSpace space(painter, centre, radius);
    const bool hasFace = radius >= leastRadiusWithFace;
    painter.setPen(roundPen(goonColour.darker(200), 0.1));
    painter.setBrush(isDazed ? goonColour.darker(140) : goonColour);
    painter.drawPolygon(
        QTransform::fromScale(1.2, 1.2).map(hasFace ? starOf(10, 0.72) : starOf(6, 0.55)));
    if (hasFace) {
        paintEyes(painter, gaze, 0.22, isDazed);
        paintFrown(painter, gaze);
    }
}

void paintChaser(QPainter& painter, const QPointF& centre, double radius, double angle,
                 const QColor& colour, bool isAwake, double seconds)
{
    const OwnSpace space(painter, centre, radius);
    QRadialGradient glow(QPointF(), 2.2);
    glow.setColorAt(0.2, QColor(colour.red(), colour.green(), colour.blue(), isAwake ? 130 : 50));
    glow.setColorAt(1.0, QColor(colour.red(), colour.green(), colour.blue(), 0));
    painter.setBrush(glow);
    painter.drawEllipse(QPointF(), 2.2, 2.2);

    const double flick = 0.35 * std::sin(9.0 * seconds + radius);
    QPainterPath flame({0.0, 1.0});
    flame.arcTo(QRectF(-1.0, -1.0, 2.0, 2.0), -90.0, 180.0);
    flame.cubicTo(-0.9, -1.0, -1.3, -0.3 - flick, isAwake ? -2.3 : -1.5, flick);
    flame.cubicTo(-1.3, 0.3 - flick, -0.9, 1.0, 0.0, 1.0);
    painter.setPen(roundPen(colour.lighter(150), 0.1));
    painter.setBrush(colour);
    painter.drawPath(QTransform().rotateRadians(angle).map(flame));

    const QPointF gaze(std::cos(angle), std::sin(angle));
    paintEyes(painter, 1.5 * gaze, 0.24, !isAwake);
    if (isAwake) {
        paintFrown(painter, 1.5 * gaze);
    }
}

void paintSlime(QPainter& painter, const QPointF& centre, double radius, const ShapeLook& look,
                const Wobble& wobble, const QSizeF& stretch)
{
    const double scale = radius / sizeOf(look.radii);
    paintDrawing(
        painter, drawingOf(look, wobble),
        {scale * stretch.width(), 0.0, 0.0, -scale * stretch.height(), centre.x(), centre.y()});
}

void paintCoin(QPainter& painter, const QPointF& centre, double radius)
{
    const OwnSpace space(painter, centre, radius);
    painter.setPen(roundPen(coinColour.darker(160), 0.2));
    painter.setBrush(coinColour);
    painter.drawEllipse(QPointF(), 0.9, 0.9);
    painter.drawLine(QLineF(0.0, -0.4, 0.0, 0.4));
}

void paintPowerUp(QPainter& painter, const QPointF& centre, double radius, PowerUp::Effect effect)
{
    using enum PowerUp::Effect;
    constexpr std::array<QRgb, 6> colours = {0x2f9e6b, 0xb8485a, 0x8459c4,
                                             0x3b86c9, 0xa87c1d, 0x3f9aa3};
    const OwnSpace space(painter, centre, radius);
    const QColor colour(colours.at(static_cast<std::size_t>(effect)));
    painter.setPen(roundPen(colour.lighter(150), 0.1));
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), 1.0, 1.0);

    painter.setPen(roundPen(Qt::white, 0.15));
    painter.setBrush(Qt::NoBrush);
    switch (effect) {
    case Speed:
        painter.drawPolyline(QPolygonF({{-0.45, -0.4}, {-0.05, 0.0}, {-0.45, 0.4}}));
        painter.drawPolyline(QPolygonF({{0.1, -0.4}, {0.5, 0.0}, {0.1, 0.4}}));
        break;
    case SlowGoons:
        painter.drawPolygon(QPolygonF({{-0.35, -0.5}, {0.35, -0.5}, {-0.35, 0.5}, {0.35, 0.5}}));
        break;
    case SlowChasers:
        for (const double turn : {0.0, 60.0, 120.0}) {
            painter.drawLine(QTransform().rotate(turn).map(QLineF(0.0, -0.55, 0.0, 0.55)));
        }
        break;
    case Shield:
        painter.drawPolygon(QPolygonF(
            {{0.0, -0.55}, {0.45, -0.35}, {0.38, 0.2}, {0.0, 0.58}, {-0.38, 0.2}, {-0.45, -0.35}}));
        break;
    case Coins:
        paintCoin(painter, {-0.2, 0.15}, 0.42);
        paintCoin(painter, {0.2, -0.15}, 0.42);
        break;
    case Map:
        painter.drawPolygon(QPolygonF({{-0.52, -0.3},
                                       {-0.18, -0.45},
                                       {0.18, -0.3},
                                       {0.52, -0.45},
                                       {0.52, 0.3},
                                       {0.18, 0.45},
                                       {-0.18, 0.3},
                                       {-0.52, 0.45}}));
        break;
    }
}

void paintRoomSign(QPainter& painter, const QPointF& centre, double radius, RoomType type,
                   const QColor& colour)
{
    const OwnSpace space(painter, centre, radius);
    painter.setPen(roundPen(colour, 0.24));
    painter.setBrush(colour);
    if (type == RoomType::Start) {
        painter.drawLine(QLineF(-0.55, -0.85, -0.55, 0.9));
        painter.drawPolygon(QPolygonF({{-0.55, -0.85}, {0.75, -0.38}, {-0.55, 0.1}}));
    } else if (type == RoomType::Boss) {
        painter.drawPolygon(QPolygonF({{-0.75, 0.6},
                                       {-0.9, -0.5},
                                       {-0.42, 0.0},
                                       {0.0, -0.75},
                                       {0.42, 0.0},
                                       {0.9, -0.5},
                                       {0.75, 0.6}}));
    } else if (type == RoomType::Puzzle) {
        painter.drawPolygon(QPolygonF({{0.0, -0.3}, {0.3, 0.0}, {0.0, 0.3}, {-0.3, 0.0}}));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(-0.78, -0.78, 1.56, 1.56), 0.25, 0.25);
    }
}

void paintLabel(QPainter& painter, const QPointF& centre, double height, const QString& text,
                const QColor& colour)
{
    painter.save();
    painter.setFont(fontOfHeight(painter.font(), height));
    painter.setPen(colour);
    painter.drawText(squareAbout(centre, 2.0), Qt::AlignCenter | Qt::TextDontClip, text);
    painter.restore();
}

void paintPlate(QPainter& painter, const QPointF& centre, double height, const QString& text,
                const QColor& ink, const QColor& fill, const QColor& edge)
{
    const double width =
        QFontMetricsF(fontOfHeight(painter.font(), height)).horizontalAdvance(text);
    QRectF plate(0.0, 0.0, std::max(width + 0.6 * height, 1.35 * height), 1.35 * height);
    plate.moveCenter(centre);
    painter.setPen(roundPen(edge, std::max(1.0, 0.08 * height)));
    painter.setBrush(fill);
    painter.drawRoundedRect(plate, 0.4 * height, 0.4 * height);
    paintLabel(painter, centre, height, text, ink);
}

} // namespace slimewright
