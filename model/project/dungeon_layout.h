#pragma once

#include "model/field/description.h"
#include "model/field/unknown_key.h"

#include <array>

namespace slimewright {

enum class Direction { Up, Down, Left, Right };

inline constexpr std::array allDirections = {Direction::Up, Direction::Down, Direction::Left,
                                             Direction::Right};

/// Such as "up".
std::string_view nameOf(Direction direction);

inline Direction oppositeOf(Direction direction)
{
    return static_cast<Direction>(static_cast<unsigned>(direction) ^ 1U);
}

/// A room's place in a dungeon, or a tile's in a room. Up lowers y.
struct GridPoint {
    int x = 0;
    int y = 0;

    [[nodiscard]] GridPoint toward(Direction direction) const
    {
        return {x + (direction == Direction::Right ? 1 : 0) -
                    (direction == Direction::Left ? 1 : 0),
                y + (direction == Direction::Down ? 1 : 0) - (direction == Direction::Up ? 1 : 0)};
    }

    auto operator<=>(const GridPoint&) const = default;
};

/// No slime is larger, so a door that passes this size has no upper limit.
inline constexpr int largestSize = 9;

enum class RoomType { Start, Normal, Puzzle, Boss };

/// Such as "boss".
std::string_view nameOf(RoomType type);

struct DungeonRoom {
    static constexpr int mostOfAnEnemy = 6;

    GridPoint place;
    RoomType type = RoomType::Normal;
    int mobs = 0;
    int goons = 0;
    std::string puzzle; ///< Empty for a generated one.
    UnknownKeys unknownKeys;

    /// Such as "3,4".
    [[nodiscard]] std::string id() const;
    [[nodiscard]] bool hasPuzzle() const
    {
        return type == RoomType::Puzzle || type == RoomType::Boss;
    }

    bool operator==(const DungeonRoom&) const = default;
};

/// It is stored once, with the room to its left or above it, so its two sides cannot differ.
struct DungeonDoor {
    GridPoint place;
    Direction direction = Direction::Right; ///< Or Down.
    int minSize = 1;
    int maxSize = largestSize;
    UnknownKeys unknownKeys;

    /// An open one, on that side of a room.
    static DungeonDoor at(const GridPoint& room, Direction side);

    /// Such as "3,4 right".
    [[nodiscard]] std::string id() const;
    [[nodiscard]] GridPoint beyond() const { return place.toward(direction); }
    [[nodiscard]] bool passes(int size) const { return size >= minSize && size <= maxSize; }

    bool operator==(const DungeonDoor&) const = default;
};

/// One dungeon's rooms and doors. No two of either have the same place.
struct DungeonLayout {
    static constexpr int mostRooms = 128;
    static constexpr int farthest = 99; ///< The highest x or y. The lowest is its negative.

    int seed = 1; ///< It was generated from this, as its puzzles and shops are.
    std::vector<DungeonRoom> rooms;
    std::vector<DungeonDoor> doors;
    UnknownKeys unknownKeys;

    [[nodiscard]] std::optional<std::size_t> roomAt(const GridPoint& place) const;
    [[nodiscard]] std::optional<std::size_t> doorAt(const GridPoint& room, Direction side) const;

    /// The first room of that type.
    [[nodiscard]] std::optional<std::size_t> roomOf(RoomType type) const;

    bool operator==(const DungeonLayout&) const = default;
};

/// Such as "Door between 3,4 and 4,4".
std::string titleOf(const DungeonDoor& door);
std::string titleOf(const DungeonRoom& room);

const Description<DungeonRoom>& describe(const DungeonRoom& room);
const Description<DungeonDoor>& describe(const DungeonDoor& door);
const Description<DungeonLayout>& describe(const DungeonLayout& layout);

} // namespace slimewright
