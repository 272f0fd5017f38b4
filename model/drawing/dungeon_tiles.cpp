#include "model/drawing/dungeon_tiles.h"

#include "model/geometry/random.h"

#include <algorithm>

namespace slimewright {
namespace {

// These draw in a square from 0 to 1.

void drawSlab(const Sketch& square, Colour stone, double level)
{
    square.box({0, 0}, {1, 1}, shadeOf(stone, level - 0.07));
    square.box({0.03, 0.03}, {0.97, 0.97}, shadeOf(stone, level), 0.1);
}

void drawCrack(const Sketch& square, Colour stone)
{
    const Pen pen{shadeOf(stone, 0.39), 0.035};
    square.line({{0.62, 0.05}, {0.54, 0.26}, {0.66, 0.4}, {0.58, 0.58}}, pen);
    square.line({{0.66, 0.4}, {0.82, 0.46}}, pen);
}

void drawPebbles(const Sketch& square, Colour stone)
{
    const Tint colour = shadeOf(stone, 0.58);
    square.oval({0.3, 0.66}, {0.075, 0.055}, colour);
    square.oval({0.45, 0.75}, {0.045, 0.035}, colour);
    square.oval({0.72, 0.3}, {0.04, 0.03}, colour);
}

/// The two lower bricks go on in the tiles to either side.
void drawBricks(const Sketch& square, Colour stone)
{
    const auto drawBrick = [&](const glm::dvec2& corner, double height, double level) {
        PathBuilder brick;
        brick.box(corner, corner + glm::dvec2(0.94, height), 0.07);
        for (Vector2& point : brick.points) {
            point.x = std::clamp(point.x, 0.0, 1.0);
        }
        square.path(std::move(brick), shadeOf(stone, level));
    };
    square.box({0, 0}, {1, 1}, shadeOf(stone, 0.5));
    for (const auto& [corner, level] :
         {std::pair(glm::dvec2(0.03, 0.03), 0.95), {{-0.47, 0.53}, 0.84}, {{0.53, 0.53}, 0.84}}) {
        drawBrick(corner, 0.44, level - 0.16);
        drawBrick(corner, 0.36, level);
    }
}

void drawBlock(const Sketch& square, const glm::dvec2& inset, const Tint& top, const Tint& side)
{
    square.box(inset, 1.0 - inset, side, 0.12);
    square.box(inset, glm::dvec2(1.0, 0.86) - inset, top, 0.12);
}

Polygon diamondAt(const glm::dvec2& middle, double reach)
{
    return shifted(Polygon{{0.0, -reach}, {reach, 0.0}, {0.0, reach}, {-reach, 0.0}}, middle);
}

void drawPieceTile(const Sketch& square, bool isPlaced)
{
    const Tint top(isPlaced ? 0xffd45eU : 0xc98a4bU);
    drawBlock(square, {0.08, 0.06}, top, top.darker(150));
    if (isPlaced) {
        square.line({{0.32, 0.44}, {0.45, 0.57}, {0.69, 0.3}}, {top.darker(190), 0.09});
    } else {
        square.shape(diamondAt({0.5, 0.43}, 0.2), {}, Pen{top.darker(190), 0.05});
    }
}

} // namespace

Tint shadeOf(Colour stone, double level)
{
    const auto channel = [&](unsigned shift) {
        const double own = (stone.rgb >> shift) & 0xffU;
        return roundedToInt(level <= 1.0 ? own * level : std::lerp(own, 255.0, level - 1.0));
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

void drawTile(const Sketch& square, DungeonTile tile, Colour stone)
{
    using enum DungeonTile;
    switch (tile) {
    case Floor:
        drawSlab(square, stone, 0.47);
        break;
    case CrackedFloor:
        drawSlab(square, stone, 0.46);
        drawCrack(square, stone);
        break;
    case PebbledFloor:
        drawSlab(square, stone, 0.48);
        drawPebbles(square, stone);
        break;
    case Wall:
        drawBricks(square, stone);
        break;
    case Doorway:
        drawSlab(square, stone, 0.27);
        break;
    case PuzzleFloor:
        drawSlab(square, stone, 0.33);
        break;
    case PuzzleWall:
        drawSlab(square, stone, 0.33);
        drawBlock(square, {0.02, 0.02}, shadeOf(stone, 1.08), shadeOf(stone, 0.72));
        break;
    case Mark:
        drawSlab(square, stone, 0.33);
        square.shape(diamondAt({0.5, 0.5}, 0.28), Tint(255, 212, 94, 60),
                     Pen{Tint(0xffd45e), 0.06});
        break;
    case Piece:
    case PlacedPiece:
        drawPieceTile(square, tile == PlacedPiece);
        break;
    }
}

void drawPiece(const Sketch& tiles, const PuzzleBoard& board, const GridPoint& piece,
               const glm::dvec2& offset)
{
    const bool isPlaced = board.at(piece) == PuzzleBoard::Ground::Mark && offset == glm::dvec2(0.0);
    drawPieceTile(tiles.about(glm::dvec2(piece.x, piece.y) + offset, 1.0), isPlaced);
}

} // namespace slimewright
