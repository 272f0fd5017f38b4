#include "widgets/render/dungeon/door_painter.h"

#include "model/exchange/painting/dungeon_tiles.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/render/dungeon/map_painter.h"
#include "widgets/render/dungeon/sprites.h"

namespace slimewright {
namespace {

constexpr QColor openColour(110, 226, 155);
constexpr QColor shutColour(255, 128, 112);
constexpr QColor plateColour(14, 17, 22, 235);

// These paint in tiles from the doorstep, with X along the wall and Y out through it.

void paintOpening(QPainter& painter, double halfWidth, Colour stone, const QColor& light)
{
    const QRectF opening(-halfWidth, 0.0, 2.0 * halfWidth, 1.0);
    QLinearGradient depth(0.0, 0.0, 0.0, 1.0);
    depth.setColorAt(0.0, shadeOf(stone, 0.4));
    depth.setColorAt(1.0, shadeOf(stone, 0.08));
    painter.fillRect(opening, depth);

    QLinearGradient glow(0.0, 1.0, 0.0, -0.5);
    glow.setColorAt(0.0, withAlpha(light, 90));
    glow.setColorAt(1.0, withAlpha(light, 0));
    painter.fillRect(opening.adjusted(0.0, -0.5, 0.0, 0.0), glow);

    painter.setPen(roundPen(shadeOf(stone, 0.55), 0.04));
    painter.setBrush(shadeOf(stone, 1.25));
    for (const double left : {-halfWidth - 0.3, halfWidth}) {
        painter.drawRoundedRect(QRectF(left, -0.1, 0.3, 1.08), 0.08, 0.08);
    }
}

void paintBars(QPainter& painter, double halfWidth)
{
    painter.setPen(roundPen(QColor(178, 184, 196), 0.07));
    const int gaps = std::max(2, qRound(halfWidth / 0.13));
    for (int bar = 1; bar < gaps; ++bar) {
        const double x = halfWidth * (2.0 * bar / gaps - 1.0);
        painter.drawLine(QLineF(x, 0.04, x, 0.94));
    }
    painter.drawLine(QLineF(-halfWidth, 0.22, halfWidth, 0.22));
}

void paintWeighingPlate(QPainter& painter, Colour stone, const QColor& light)
{
    painter.setPen(roundPen(withAlpha(light, 170), 0.05));
    painter.setBrush(shadeOf(stone, 0.62));
    painter.drawRoundedRect(QRectF(-0.85, -1.0, 1.7, 0.8), 0.12, 0.12);
    painter.setPen(roundPen(shadeOf(stone, 0.42), 0.05));
    painter.drawRoundedRect(QRectF(-0.65, -0.82, 1.3, 0.44), 0.06, 0.06);
}

} // namespace

void paintDoor(QPainter& painter, const GridView& view, const DungeonFrame& frame,
               const DungeonGraph::Exit& exit)
{
    const DungeonFloor& floor = *frame.floor;
    const bool isOpen = exit.passes(frame.slime.size) && !frame.isAtBoss();
    const QString sizes =
        frame.isAtBoss() ? QString() : labelOfSizes(exit.minSize, exit.maxSize, floor.graph.sizes);
    const double halfWidth =
        exit.maxSize < floor.graph.sizes.largest ? radiusOfSize(exit.maxSize) + 0.04 : 1.1;
    const QColor light = isOpen ? openColour : shutColour;
    const glm::dvec2 out = vectorOf(exit.direction);
    const glm::dvec2 doorstep = frame.room.plan->doorstep(exit.direction);
    const QPointF origin = view.toPixels(doorstep);

    painter.save();
    painter.setTransform({out.y * view.pitch, -out.x * view.pitch, out.x * view.pitch,
                          out.y * view.pitch, origin.x(), origin.y()},
                         true);
    if (exit.minSize > 1) {
        paintWeighingPlate(painter, floor.play.stone, light);
    }
    paintOpening(painter, halfWidth, floor.play.stone, light);
    if (!isOpen) {
        paintBars(painter, halfWidth);
    }
    painter.restore();

    // Its signs are on the wall to either side of it.
    const glm::dvec2 beside = glm::abs(glm::dvec2(out.y, out.x));
    const double height = std::max(0.36 * view.pitch, 11.0);
    if (!sizes.isEmpty()) {
        const double offset = halfWidth + (out.x == 0.0 ? 1.15 : 0.9);
        const QString mark = isOpen ? "✓" : "✗";
        paintPlate(painter, view.toPixels(doorstep + 0.5 * out + offset * beside), height,
                   out.x == 0.0 ? sizes + " " + mark : sizes, light, plateColour, light);
        if (out.x != 0.0) {
            paintPlate(painter,
                       view.toPixels(doorstep + 0.5 * out + offset * beside) +
                           QPointF(0.0, 1.5 * height),
                       height, mark, light, plateColour, light);
        }
    }
    if (const RoomType beyond = floor.layout.rooms[exit.room].type;
        beyond == RoomType::Boss || beyond == RoomType::Puzzle) {
        const QPointF place = view.toPixels(doorstep + 0.5 * out - (halfWidth + 0.85) * beside);
        painter.setPen(Qt::NoPen);
        painter.setBrush(plateColour);
        painter.drawEllipse(place, 0.4 * view.pitch, 0.4 * view.pitch);
        paintRoomSign(painter, place, 0.24 * view.pitch, beyond,
                      beyond == RoomType::Boss ? shutColour : QColor(130, 196, 255));
    }
}

} // namespace slimewright
