#include "widgets/render/dungeon/board_painter.h"

#include "model/exchange/painting/dungeon_tiles.h"
#include "widgets/render/dungeon/sprites.h"

namespace slimewright {

void paintBoard(QPainter& painter, const GridView& view, const PuzzleBoard& board)
{
    const Colour stone = DungeonPlay{}.stone;
    const std::vector<bool> isInside = board.inside();
    for (const GridPoint& tile : board.allTiles()) {
        if (board.isWall(tile)) {
            paintTile(painter, DungeonTile::PuzzleWall, stone, view.rectOf(tile));
        } else if (board.at(tile) == PuzzleBoard::Ground::Mark) {
            paintTile(painter, DungeonTile::Mark, stone, view.rectOf(tile));
        } else if (!board.slime || isInside[board.indexOf(tile)]) {
            paintTile(painter, DungeonTile::PuzzleFloor, stone, view.rectOf(tile));
        }
    }
    for (const GridPoint& piece : board.pieces) {
        paintPiece(painter, view, board, piece);
    }
    if (board.slime) {
        static const ShapeLook look = lookOf(ShapeDesign{});
        paintSlime(painter, view.rectOf(*board.slime).center(), 0.37 * view.pitch, look);
    }
}

void paintPiece(QPainter& painter, const GridView& view, const PuzzleBoard& board,
                const GridPoint& piece, const glm::dvec2& offset)
{
    const bool isPlaced = board.at(piece) == PuzzleBoard::Ground::Mark && offset == glm::dvec2(0.0);
    paintTile(painter, isPlaced ? DungeonTile::PlacedPiece : DungeonTile::Piece, {},
              view.rectOf(piece).translated(QPointF(offset.x, offset.y) * view.pitch));
}

} // namespace slimewright
