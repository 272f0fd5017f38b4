#pragma once

#include "model/project/dungeon.h"

#include <bitset>
#include <span>

namespace slimewright {

/// One step of a route. The first four are in the order of Direction.
enum class RouteStep { Up, Down, Left, Right, Eat, Touch };

using Route = std::vector<RouteStep>;

/// Such as "left" or "eat".
std::string_view nameOf(RouteStep step);

inline RouteStep stepToward(Direction direction)
{
    return static_cast<RouteStep>(direction);
}

/// Nothing for a step that changes the slime's size.
inline std::optional<Direction> directionOf(RouteStep step)
{
    return step < RouteStep::Eat ? std::optional(static_cast<Direction>(step)) : std::nullopt;
}

/// Eating or touching, and where.
struct SizeChange {
    std::size_t room = 0;
    RouteStep step = RouteStep::Eat;

    bool operator==(const SizeChange&) const = default;
};

using RoomSet = std::bitset<DungeonLayout::mostRooms>;

/// A layout's rooms as its doors join them. Both keep their indices. A door that lacks a room on
/// either side is left out.
struct DungeonGraph {
    struct Exit {
        Direction direction = Direction::Up;
        std::size_t room = 0; ///< The one beyond.
        std::size_t door = 0;
        int minSize = 1;
        int maxSize = largestSize;

        [[nodiscard]] bool passes(int size) const { return size >= minSize && size <= maxSize; }
    };

    struct Room {
        std::vector<Exit> exits; ///< In the order of Direction.
        int mobs = 0;
        bool hasGoon = false;
    };

    /// How a room is come to from the nearest of some others.
    struct Approach {
        int doors = -1; ///< Or -1 if it cannot be.
        std::size_t from = 0;
        Direction direction = Direction::Up;
    };

    /// Stands for a slime that fits every door.
    static constexpr int anySize = 0;

    std::vector<Room> rooms;
    std::size_t start = 0;
    std::optional<std::size_t> boss;
    SlimeSizes sizes;

    /// The layout must have a room. With no start, its first stands in.
    DungeonGraph(const DungeonLayout& layout, const SlimeSizes& slimeSizes);

    /// For each room. No way leads on through the boss's, since its doors shut.
    [[nodiscard]] std::vector<Approach> approaches(std::span<const std::size_t> from,
                                                   int size) const;

    [[nodiscard]] bool isDeadEnd(std::size_t room) const
    {
        return room != start && rooms[room].exits.size() == 1;
    }
};

} // namespace slimewright
