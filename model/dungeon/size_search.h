#pragma once

#include "model/dungeon/dungeon_graph.h"

namespace slimewright {

/// What a search came to.
enum class Solvability { Solvable, Unsolvable, GaveUp };

/// Searches a dungeon over room, size and what has been eaten.
///
/// Walking costs nothing and can be undone, so the rooms that a slime of one size can walk between
/// are one *zone*, and only a change of size is a move.
class SizeSearch {
public:
    /// A bit for each mob. Those of a room are eaten in order, so less eaten is a subset.
    using Eaten = std::bitset<std::size_t{DungeonLayout::mostRooms} * DungeonRoom::mostOfAnEnemy>;

    struct Position {
        std::size_t zone = 0;
        Eaten eaten;

        bool operator==(const Position&) const = default;
    };

    struct Move {
        SizeChange change;
        Position result;
    };

    struct Plan {
        Solvability verdict = Solvability::Unsolvable;
        std::vector<SizeChange> changes;
        int leastChanges = 0; ///< On the way to the boss, none has fewer. Known even on giving up.
    };

    /// How many positions a search tries before it gives up.
    static constexpr std::size_t usualEffort = 30'000;
    static constexpr std::size_t quickEffort = 600;

    /// The graph must outlive it.
    explicit SizeSearch(const DungeonGraph& graph);

    [[nodiscard]] Position start() const;

    /// The room is not the boss's. `mobsLeft` has a count for each room.
    [[nodiscard]] Position positionAt(std::size_t room, int size,
                                      std::span<const int> mobsLeft) const;

    [[nodiscard]] int sizeAt(const Position& position) const { return m_zones[position.zone].size; }

    /// All that a player can do there, wasting a mob at the largest size too.
    [[nodiscard]] std::vector<Move> movesFrom(const Position& position) const;

    /// Changes that let the slime enter every room from the start, and the boss's last.
    [[nodiscard]] Plan planWholeTour(std::size_t effort = usualEffort) const;

    /// The fewest changes that bring it to the boss.
    [[nodiscard]] Plan planWayToBoss(const Position& from, std::size_t effort = usualEffort) const;

    /// For each room, a bit for each size at which the slime could be there if no mob were ever
    /// used up. So it can be there at no other.
    [[nodiscard]] std::vector<std::bitset<largestSize + 1>> hopedSizes() const;

private:
    struct Zone {
        int size = 1;
        RoomSet rooms;
        std::vector<std::size_t> roomsWithEnemies;
        bool leadsToBoss = false;
    };

    /// What could be done from a position if its mobs were never used up.
    struct Hope {
        RoomSet rooms;
        std::optional<int> changesToBoss;
        std::vector<std::size_t> zones;
    };

    void addZoneAround(std::size_t room, int size);
    [[nodiscard]] std::size_t zoneOf(std::size_t room, int size) const;
    [[nodiscard]] std::optional<std::size_t> nextMob(std::size_t room, const Eaten& eaten) const;
    [[nodiscard]] Hope hopeFrom(const Position& position) const;
    [[nodiscard]] Plan search(const Position& from, const RoomSet& wanted,
                              std::size_t effort) const;

    const DungeonGraph& m_graph;
    std::vector<Zone> m_zones;
    std::vector<std::array<std::optional<std::size_t>, largestSize + 1>> m_zoneByRoomAndSize;
};

} // namespace slimewright
