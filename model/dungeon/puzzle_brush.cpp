#include "model/dungeon/puzzle_brush.h"

#include "model/project/puzzle.h"

namespace slimewright {

GridPoint applyBrush(PuzzleBoard& board, PuzzleBrush brush, const GridPoint& tile)
{
    using Ground = PuzzleBoard::Ground;
    const GridPoint corner{std::min(tile.x, 0), std::min(tile.y, 0)};
    const int width = std::max(board.width, tile.x + 1) - corner.x;
    const int height = std::max(board.height, tile.y + 1) - corner.y;
    if (std::max(width, height) > Puzzle::longestSide) {
        return {};
    }
    board = board.within(corner, width, height);
    const GridPoint own{tile.x - corner.x, tile.y - corner.y};

    // A mark can lie under a piece or the slime. All else takes the place of what was there.
    Ground& ground = board.ground[board.indexOf(own)];
    if (brush != PuzzleBrush::Mark) {
        std::erase(board.pieces, own);
        board.slime = board.slime == own ? std::nullopt : board.slime;
    }
    if (brush == PuzzleBrush::Wall || brush == PuzzleBrush::Mark) {
        ground = brush == PuzzleBrush::Wall ? Ground::Wall : Ground::Mark;
    } else if (brush == PuzzleBrush::Floor || ground == Ground::Wall) {
        ground = Ground::Floor;
    }
    if (brush == PuzzleBrush::Piece) {
        board.pieces.push_back(own);
    } else if (brush == PuzzleBrush::Slime) {
        board.slime = own;
    }

    const GridPoint cut = board.firstUsedTile();
    board = board.trimmed();
    return {corner.x + cut.x, corner.y + cut.y};
}

} // namespace slimewright
