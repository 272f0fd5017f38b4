#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace slimewright {

/// One side of a door. The other side has the same sizes.
struct MapDoor {
    std::string direction{}; ///< "up", "down", "left" or "right". Up lowers y.
    int minSize = 1;
    int maxSize = 1;
};

struct MapRoom {
    int x = 0;
    int y = 0;
    std::string type{}; ///< "start", "normal", "puzzle" or "boss".
    int mobs = 0;       ///< Before any is eaten.
    int goons = 0;
    std::vector<MapDoor> doors{};
};

/// One dungeon, with the proof that it can be finished.
struct DungeonMap {
    std::uint64_t seed = 1;
    int startSize = 1;
    int maxSize = 1;
    std::vector<MapRoom> rooms{};

    /// Directions, "eat" and "touch". From the start it enters every room, and ends in the boss's.
    /// It is empty for a pinned dungeon that has no route, or on which the solver gave up.
    std::vector<std::string> route{};
};

} // namespace slimewright
