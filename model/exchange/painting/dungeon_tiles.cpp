#include "model/exchange/painting/dungeon_tiles.h"

#include "model/geometry/random.h"

namespace slimewright {
namespace {

// These paint in a square from 0 to 1.

void paintSlab(QPainter& painter, Colour stone, double level)
{
    painter.fillRect(QRectF(0.0, 0.0, 1.0, 1.0), shadeOf(stone, level - 0.07));
    painter.setBrush(shadeOf(stone, level));
    painter.drawRoundedRect(QRectF(0.03, 0.03, 0.94, 0.94), 0.1, 0.1);
}

void paintCrack(QPainter& painter, Colour stone)
{
    painter.setPen(QPen(shadeOf(stone, 0.39), 0.035, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{0.62, 0.05}, {0.54, 0.26}, {0.66, 0.4}, {0.58, 0.58}}));
    painter.drawLine(QLineF(0.66, 0.4, 0.82, 0.46));
}

void paintPebbles(QPainter& painter, Colour stone)
{
    painter.setBrush(shadeOf(stone, 0.58));
    painter.drawEllipse({0.3, 0.66}, 0.075, 0.055);
    painter.drawEllipse({0.45, 0.75}, 0.045, 0.035);
    painter.drawEllipse({0.72, 0.3}, 0.04, 0.03);
}

void paintBricks(QPainter& painter, Colour stone)
{
    painter.fillRect(QRectF(0.0, 0.0, 1.0, 1.0), shadeOf(stone, 0.5));
    const std::array<std::pair<QRectF, double>, 3> bricks = {{{{0.03, 0.03, 0.94, 0.44}, 0.95},
                                                              {{-0.47, 0.53, 0.94, 0.44}, 0.84},
                                                              {{0.53, 0.53, 0.94, 0.44}, 0.84}}};
    for (const auto& [brick, level] : bricks) {
        painter.setBrush(shadeOf(stone, level - 0.16));
        painter.drawRoundedRect(brick, 0.07, 0.07);
        painter.setBrush(shadeOf(stone, level));
        painter.drawRoundedRect(brick.adjusted(0.0, 0.0, 0.0, -0.08), 0.07, 0.07);
    }
}

void paintBlock(QPainter& painter, const QRectF& rect, const QColor& top, const QColor& side)
{
    painter.setBrush(side);
    painter.drawRoundedRect(rect, 0.12, 0.12);
    painter.setBrush(top);
    painter.drawRoundedRect(rect.adjusted(0.0, 0.0, 0.0, -0.14), 0.12, 0.12);
}

QPolygonF diamondAt(const QPointF& middle, double reach)
{
    return QPolygonF({{0.0, -reach}, {reach, 0.0}, {0.0, reach}, {-reach, 0.0}}).translated(middle);
}

void paintMark(QPainter& painter)
{
    painter.setPen(QPen(QColor(0xffd45e), 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(255, 212, 94, 60));
    painter.drawPolygon(diamondAt({0.5, 0.5}, 0.28));
}

void paintPiece(QPainter& painter, bool isPlaced)
{
    const QColor top(isPlaced ? 0xffd45e : 0xc98a4b);
    paintBlock(painter, {0.08, 0.06, 0.84, 0.88}, top, top.darker(150));
    painter.setPen(
        QPen(top.darker(190), isPlaced ? 0.09 : 0.05, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    if (isPlaced) {
        painter.drawPolyline(QPolygonF({{0.32, 0.44}, {0.45, 0.57}, {0.69, 0.3}}));
    } else {
        painter.drawPolygon(diamondAt({0.5, 0.43}, 0.2));
    }
}

} // namespace

QColor shadeOf(Colour stone, double level)
{
    const auto channel = [&](unsigned shift) {
        const double own = (stone.rgb >> shift) & 0xffU;
        return qRound(level <= 1.0 ? own * level : std::lerp(own, 255.0, level - 1.0));
    };
    return {channel(16), channel(8), channel(0)};
}

DungeonTile tileAt(const GridPoint& tile, const RoomPlan& plan, bool isPuzzleUp)
{
    if (tile.x == 0 || tile.y == 0 || tile.x == plan.width - 1 || tile.y == plan.height - 1) {
        return DungeonTile::Wall;
    }
    const GridPoint inPuzzle{tile.x - plan.puzzleCorner.x, tile.y - plan.puzzleCorner.y};
    if (plan.puzzle.contains(inPuzzle)) {
        // What lies outside its walls cannot be walked on either.
        const bool isOpen =
            !plan.puzzle.isWall(inPuzzle) && plan.isInsidePuzzle[plan.puzzle.indexOf(inPuzzle)];
        if (isPuzzleUp && plan.puzzle.at(inPuzzle) == PuzzleBoard::Ground::Mark) {
            return DungeonTile::Mark;
        }
        return isOpen || !isPuzzleUp ? DungeonTile::PuzzleFloor : DungeonTile::PuzzleWall;
    }
    const int roll =
        Random(plan.seed + static_cast<std::uint64_t>(tile.y * plan.width + tile.x)).below(14);
    return roll < 2 ? std::array{DungeonTile::CrackedFloor, DungeonTile::PebbledFloor}.at(
                          static_cast<std::size_t>(roll))
                    : DungeonTile::Floor;
}

void paintTile(QPainter& painter, DungeonTile tile, Colour stone, const QRectF& square)
{
    using enum DungeonTile;
    painter.save();
    painter.setClipRect(square, Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width(), square.height());
    painter.setPen(Qt::NoPen);
    switch (tile) {
    case Floor:
        paintSlab(painter, stone, 0.47);
        break;
    case CrackedFloor:
        paintSlab(painter, stone, 0.46);
        paintCrack(painter, stone);
        break;
    case PebbledFloor:
        paintSlab(painter, stone, 0.48);
        paintPebbles(painter, stone);
        break;
    case Wall:
        paintBricks(painter, stone);
        break;
    case Doorway:
        paintSlab(painter, stone, 0.27);
        break;
    case PuzzleFloor:
        paintSlab(painter, stone, 0.33);
        break;
    case PuzzleWall:
        paintSlab(painter, stone, 0.33);
        paintBlock(painter, {0.02, 0.02, 0.96, 0.96}, shadeOf(stone, 1.08), shadeOf(stone, 0.72));
        break;
    case Mark:
        paintSlab(painter, stone, 0.33);
        paintMark(painter);
        break;
    case Piece:
    case PlacedPiece:
        paintPiece(painter, tile == PlacedPiece);
        break;
    }
    painter.restore();
}

} // namespace slimewright
