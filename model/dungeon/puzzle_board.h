#pragma once

#include "model/project/dungeon_layout.h"

#include <span>

namespace slimewright {

/// A puzzle as it stands, to be edited, solved or played. All beyond its edges is wall.
struct PuzzleBoard {
    enum class Ground : char { Floor, Wall, Mark };

    int width = 0;
    int height = 0;
    std::vector<Ground> ground; ///< Row by row, from the top.
    std::vector<GridPoint> pieces;
    std::optional<GridPoint> slime;

    /// From Sokoban's letters, which must have no fault.
    static PuzzleBoard of(std::span<const std::string> tiles);
    [[nodiscard]] std::vector<std::string> tiles() const;

    [[nodiscard]] bool contains(const GridPoint& tile) const
    {
        return tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height;
    }
    [[nodiscard]] std::size_t indexOf(const GridPoint& tile) const
    {
        return static_cast<std::size_t>(tile.y) * static_cast<std::size_t>(width) +
               static_cast<std::size_t>(tile.x);
    }
    [[nodiscard]] Ground at(const GridPoint& tile) const
    {
        return contains(tile) ? ground[indexOf(tile)] : Ground::Wall;
    }
    [[nodiscard]] bool isWall(const GridPoint& tile) const { return at(tile) == Ground::Wall; }
    [[nodiscard]] bool hasPiece(const GridPoint& tile) const;

    /// Row by row.
    [[nodiscard]] std::vector<GridPoint> allTiles() const;

    /// Whether it has pieces, and each is on a mark.
    [[nodiscard]] bool isSolved() const;

    /// For each tile, whether the slime could get there with the pieces gone.
    [[nodiscard]] std::vector<bool> inside() const;

    /// Takes the slime a tile on, with any piece that it can push. Gives whether it went.
    bool step(Direction direction);

    /// The part that a rectangle covers. Where that is beyond the edges, it has floor.
    [[nodiscard]] PuzzleBoard within(const GridPoint& corner, int newWidth, int newHeight) const;

    /// The first column and the first row that are not empty.
    [[nodiscard]] GridPoint firstUsedTile() const;

    /// With no empty row or column at its edges.
    [[nodiscard]] PuzzleBoard trimmed() const;

    /// The same, with a wall where the slime could otherwise walk to an edge.
    [[nodiscard]] PuzzleBoard enclosed() const;

    bool operator==(const PuzzleBoard&) const = default;
};

/// Why some rows of letters are no board.
struct TileFault {
    std::size_t row = 0;
    std::size_t column = 0;
    std::string cause;
    std::string cure;
};

std::optional<TileFault> findTileFault(std::span<const std::string> tiles);

/// What the board needs before it can be played at all, as a sentence.
std::optional<std::string> findLack(const PuzzleBoard& board);

} // namespace slimewright
