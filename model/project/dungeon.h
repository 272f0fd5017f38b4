#pragma once

#include "model/field/former_names.h"
#include "model/project/dungeon_layout.h"

namespace slimewright {

/// What the generator is asked for.
struct DungeonRecipe {
    int width = 9; ///< rooms
    int height = 9;
    int rooms = 12;
    int puzzleRooms = 2;
    double branching = 0.35; ///< This and the others are chances, from 0 to 1.
    double loops = 0.1;

    double narrowDoors = 0.35;
    double heavyDoors = 0.35;

    double mobRooms = 0.55;
    int mostMobs = 2;
    double goonRooms = 0.35;
    int mostGoons = 1;

    bool operator==(const DungeonRecipe&) const = default;
};

struct SlimeSizes {
    int start = 2;
    int largest = 5;

    bool operator==(const SlimeSizes&) const = default;
};

/// What matters only in play, and so to no proof of a route.
struct DungeonPlay {
    std::string shape;      ///< Empty for a plain slime.
    double speed = 5.0;     ///< tiles/s
    double mobSpeed = 0.9;  ///< tiles/s
    double goonSpeed = 1.4; ///< tiles/s
    int difficulty = 2;     ///< Of generated puzzles.
    int bossDifficulty = 2;
    std::string bossPuzzle; ///< Empty for a generated one.
    int chasers = 2;
    std::string next; ///< Empty for another of the same.
    Colour stone{0x6f7f99};

    bool operator==(const DungeonPlay&) const = default;
};

/// A family of dungeons, one for each seed. One of them may be pinned, and then edited by hand.
struct Dungeon {
    DungeonRecipe recipe;
    SlimeSizes sizes;
    DungeonPlay play;
    DungeonLayout pinned; ///< It has no rooms unless one is pinned.
    UnknownKeys unknownKeys;
    FormerNames formerNames;

    [[nodiscard]] bool isPinned() const { return !pinned.rooms.empty(); }

    /// Whether a game comes to the puzzle of that name in it.
    [[nodiscard]] bool usesPuzzle(const std::string& puzzle) const;

    bool operator==(const Dungeon&) const = default;
};

const Description<Dungeon>& describe(const Dungeon& dungeon);

} // namespace slimewright
