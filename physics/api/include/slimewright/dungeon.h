#pragma once

#include <slimewright/dungeon_map.h>
#include <slimewright/shapes.h>

namespace slimewright {

// The room that the player is in, as it is to be drawn. Places are in tiles from its top left
// corner, with Y down. Its wall is one tile thick, and each door is in the middle of a side.

struct DungeonActor {
    std::string kind{}; ///< "mob", "goon", "chaser", "piece" or "stall". Ignore any other.
    int id = 0;         ///< It stays the same, and no other of its kind in its room has it.
    Vector2 place{};
    Vector2 heading{}; ///< Of length 1, or 0 while it stands.
    double radius = 0.0;

    std::string key{}; ///< A chaser's row, or that of what a stall has for sale.
    std::string name{};
    std::uint32_t colour = 0; ///< A chaser's, as 0xRRGGBB.
    int cost = 0;             ///< At a stall, in coins.
    std::string effect{};     ///< At a stall, as in the table, such as "shield".
    int amount = 0;           ///< Of that effect.
};

struct DungeonView {
    std::string dungeon{};
    int depth = 1; ///< It rises by one after each boss, and Game::dungeonMap then gives another.

    int room = 0;                ///< Of the map's.
    std::vector<bool> visited{}; ///< For each of those.
    bool hasMap = false;         ///< A power-up shows the player every room.
    int width = 0;
    int height = 0;

    Vector2 slime{};
    double radius = 0.0;
    int size = 1;
    std::string shape{}; ///< The name of one of GameData::shapes, or empty for a plain slime.
    bool isInPuzzle = false;
    bool isInAir = false;    ///< It hops into the puzzle, or out.
    bool isStuck = false;    ///< The boss is out of reach for good.
    bool mayRestart = false; ///< Input::retry, outside a puzzle, restarts the dungeon.
    bool isHeld = false;     ///< Play stands still for a moment, after a catch or a win.

    std::vector<DungeonActor> actors{};

    /// Rows of Sokoban's letters, and where the first begins. There are none once it is solved.
    std::vector<std::string> puzzle{};
    Vector2 puzzleCorner{};

    int coins = 0;
    int shields = 0;                     ///< Those left in this fight.
    std::vector<std::string> powerUps{}; ///< The keys of those bought.
};

} // namespace slimewright
