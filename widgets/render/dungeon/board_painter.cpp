#include "widgets/render/dungeon/board_painter.h"

#include "model/drawing/dungeon_figures.h"
#include "model/drawing/dungeon_tiles.h"
#include "model/exchange/painting/drawing_painter.h"

namespace slimewright {

void paintBoard(QPainter& painter, const GridView& view, const PuzzleBoard& board)
{
    const PaintedSketch page(painter);
    const Sketch tiles = page.about(placeOf(view.origin), view.pitch);
    const Colour stone = DungeonPlay{}.stone;
    const std::vector<bool> isInside = board.inside();
    for (const GridPoint& tile : board.allTiles()) {
        const Sketch square = tiles.about({tile.x, tile.y}, 1.0);
        if (board.isWall(tile)) {
            drawTile(square, DungeonTile::PuzzleWall, stone);
        } else if (board.at(tile) == PuzzleBoard::Ground::Mark) {
            drawTile(square, DungeonTile::Mark, stone);
        } else if (!board.slime || isInside[board.indexOf(tile)]) {
            drawTile(square, DungeonTile::PuzzleFloor, stone);
        }
    }
    for (const GridPoint& piece : board.pieces) {
        drawPiece(tiles, board, piece);
    }
    if (board.slime) {
        static const ShapeLook look = lookOf(ShapeDesign{});
        drawSlime(tiles, {board.slime->x + 0.5, board.slime->y + 0.5}, 0.37, look);
    }
}

} // namespace slimewright
