#pragma once

#include "model/dungeon/puzzle_board.h"
#include "model/geometry/polygon.h"
#include "model/project/project.h"

namespace slimewright {

/// How wide a slime of that size is from its middle, in tiles.
inline double radiusOfSize(double size)
{
    return 0.2 + 0.085 * size;
}

inline glm::dvec2 vectorOf(Direction direction)
{
    const GridPoint step = GridPoint{}.toward(direction);
    return {step.x, step.y};
}

inline glm::dvec2 middleOf(const GridPoint& tile)
{
    return {tile.x + 0.5, tile.y + 0.5};
}

/// A room as it is first found. Places are in tiles from its top left corner, with Y down. Its wall
/// is one tile thick, and any door is in the middle of a side.
struct RoomPlan {
    int width = 15;
    int height = 11;

    /// It has no tiles in a room without one. It stands in the middle, with a walk round it.
    PuzzleBoard puzzle;
    GridPoint puzzleCorner;
    std::vector<bool> isInsidePuzzle; ///< For each of its tiles.

    std::vector<glm::dvec2> mobs;
    std::vector<glm::dvec2> goons;
    std::uint64_t seed = 0; ///< For whatever else in it is left to chance.

    /// Enemies keep this far from a doorstep, so that nobody walks in on one.
    static constexpr double doorClearance = 2.4;

    /// The room's own puzzle is used if it is among those and can be played.
    static RoomPlan of(const DungeonRoom& room, int dungeonSeed, const DungeonPlay& play,
                       const Assets<Puzzle>& puzzles);

    [[nodiscard]] glm::dvec2 centre() const { return {0.5 * width, 0.5 * height}; }

    /// The middle of the wall's inner face on that side.
    [[nodiscard]] glm::dvec2 doorstep(Direction side) const
    {
        return centre() + vectorOf(side) * (centre() - 1.0);
    }

    [[nodiscard]] glm::dvec2 middleOfPuzzleTile(const GridPoint& tile) const
    {
        return middleOf({puzzleCorner.x + tile.x, puzzleCorner.y + tile.y});
    }

    /// The nearest place where a disc is on the floor, and clear of the puzzle if that stands.
    [[nodiscard]] glm::dvec2 onFloor(glm::dvec2 place, double radius, bool isPuzzleUp) const;

    /// The same for an enemy, which also keeps off the doorsteps.
    [[nodiscard]] glm::dvec2 onEnemyGround(glm::dvec2 place, double radius, bool isPuzzleUp) const;

    /// Where the pack begins: in a row, along the wall that faces the door that was come in by.
    [[nodiscard]] glm::dvec2 lairOf(std::size_t chaser, std::size_t count, Direction door) const;
};

} // namespace slimewright
