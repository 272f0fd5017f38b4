#include "model/dungeon/puzzle_board.h"

#include "model/project/puzzle.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

/// The top left and the bottom right. With nothing on the board, the second is at -1.
std::pair<GridPoint, GridPoint> cornersOfUse(const PuzzleBoard& board)
{
    GridPoint low{board.width, board.height};
    GridPoint high{-1, -1};
    for (const GridPoint& tile : board.allTiles()) {
        if (board.at(tile) != PuzzleBoard::Ground::Floor || board.hasPiece(tile) ||
            board.slime == tile) {
            low = {std::min(low.x, tile.x), std::min(low.y, tile.y)};
            high = {std::max(high.x, tile.x), std::max(high.y, tile.y)};
        }
    }
    return {low, high};
}

} // namespace

PuzzleBoard PuzzleBoard::of(std::span<const std::string> tiles)
{
    PuzzleBoard board{.height = static_cast<int>(tiles.size())};
    for (const std::string& row : tiles) {
        board.width = std::max(board.width, static_cast<int>(row.size()));
    }
    for (const GridPoint& tile : board.allTiles()) {
        const std::string& row = tiles[static_cast<std::size_t>(tile.y)];
        const char letter = tile.x < std::ssize(row) ? row[static_cast<std::size_t>(tile.x)] : ' ';
        const Ground open =
            letter == '.' || letter == '*' || letter == '+' ? Ground::Mark : Ground::Floor;
        board.ground.push_back(letter == '#' ? Ground::Wall : open);
        if (letter == '$' || letter == '*') {
            board.pieces.push_back(tile);
        } else if (letter == '@' || letter == '+') {
            board.slime = tile;
        }
    }
    return board;
}

std::vector<std::string> PuzzleBoard::tiles() const
{
    std::vector<std::string> rows(static_cast<std::size_t>(height));
    for (const GridPoint& tile : allTiles()) {
        const char* ifEmpty = hasPiece(tile) ? "$#*" : " #.";
        const std::string_view letters = slime == tile ? "@#+" : ifEmpty;
        rows[static_cast<std::size_t>(tile.y)] += letters[static_cast<std::size_t>(at(tile))];
    }
    for (std::string& row : rows) {
        row.erase(row.find_last_not_of(' ') + 1);
    }
    return rows;
}

bool PuzzleBoard::hasPiece(const GridPoint& tile) const
{
    return std::ranges::find(pieces, tile) != pieces.end();
}

std::vector<GridPoint> PuzzleBoard::allTiles() const
{
    std::vector<GridPoint> all;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            all.push_back({x, y});
        }
    }
    return all;
}

bool PuzzleBoard::isSolved() const
{
    return !pieces.empty() && std::ranges::all_of(pieces, [this](const GridPoint& piece) {
        return at(piece) == Ground::Mark;
    });
}

std::vector<bool> PuzzleBoard::inside() const
{
    std::vector<bool> isInside(ground.size());
    std::vector<GridPoint> open = {slime.value_or(GridPoint{-1, -1})};
    while (!open.empty()) {
        const GridPoint tile = open.back();
        open.pop_back();
        if (!isWall(tile) && !isInside[indexOf(tile)]) {
            isInside[indexOf(tile)] = true;
            for (const Direction direction : allDirections) {
                open.push_back(tile.toward(direction));
            }
        }
    }
    return isInside;
}

bool PuzzleBoard::step(Direction direction)
{
    if (!slime || isWall(slime->toward(direction))) {
        return false;
    }
    const GridPoint next = slime->toward(direction);
    if (const auto piece = std::ranges::find(pieces, next); piece != pieces.end()) {
        const GridPoint beyond = next.toward(direction);
        if (isWall(beyond) || hasPiece(beyond)) {
            return false;
        }
        *piece = beyond;
    }
    slime = next;
    return true;
}

PuzzleBoard PuzzleBoard::within(const GridPoint& corner, int newWidth, int newHeight) const
{
    PuzzleBoard part{newWidth, newHeight};
    for (const GridPoint& tile : part.allTiles()) {
        const GridPoint old{tile.x + corner.x, tile.y + corner.y};
        part.ground.push_back(contains(old) ? at(old) : Ground::Floor);
        if (hasPiece(old)) {
            part.pieces.push_back(tile);
        } else if (slime == old) {
            part.slime = tile;
        }
    }
    return part;
}

GridPoint PuzzleBoard::firstUsedTile() const
{
    return cornersOfUse(*this).first;
}

PuzzleBoard PuzzleBoard::trimmed() const
{
    const auto [low, high] = cornersOfUse(*this);
    return high.x < 0 ? PuzzleBoard{} : within(low, high.x - low.x + 1, high.y - low.y + 1);
}

PuzzleBoard PuzzleBoard::enclosed() const
{
    const std::vector<bool> isInside = inside();
    PuzzleBoard wider = within({-1, -1}, width + 2, height + 2);
    for (const GridPoint& tile : allTiles()) {
        for (int around = 0; around < 9 && isInside[indexOf(tile)]; ++around) {
            const GridPoint beside{tile.x + around % 3 - 1, tile.y + around / 3 - 1};
            if (!contains(beside)) {
                wider.ground[wider.indexOf({beside.x + 1, beside.y + 1})] = Ground::Wall;
            }
        }
    }
    return wider.trimmed();
}

std::optional<TileFault> findTileFault(std::span<const std::string> tiles)
{
    constexpr std::size_t longest = Puzzle::longestSide;
    bool hasSlime = false;
    for (std::size_t row = 0; row < tiles.size(); ++row) {
        for (std::size_t column = 0; column < tiles[row].size(); ++column) {
            const char letter = tiles[row][column];
            if (std::string_view(" #.$*@+").find(letter) == std::string_view::npos) {
                return TileFault{
                    row, column, fmt::format("Letter {} of the row is no tile.", column + 1),
                    "Use # for a wall, . a mark, $ a piece, * both, @ the slime, + the "
                    "slime on a mark, and a space for floor."};
            }
            if ((letter == '@' || letter == '+') && std::exchange(hasSlime, true)) {
                return TileFault{row, column, "The puzzle has a second slime.", "Remove one."};
            }
        }
        if (row >= longest || tiles[row].size() > longest) {
            return TileFault{
                row, std::min(longest, tiles[row].size()),
                fmt::format("A puzzle can be no larger than {0} by {0} tiles.", longest),
                "Make it smaller."};
        }
    }
    return std::nullopt;
}

std::optional<std::string> findLack(const PuzzleBoard& board)
{
    const auto marks = std::ranges::count(board.ground, PuzzleBoard::Ground::Mark);
    if (!board.slime) {
        return "It has no start for the slime.";
    }
    if (board.pieces.empty()) {
        return "It has no piece to push.";
    }
    if (marks < std::ssize(board.pieces)) {
        return fmt::format("It has more pieces than marks: {} to {}.", board.pieces.size(), marks);
    }
    return std::nullopt;
}

} // namespace slimewright
