#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace slimewright {

/// A room that the player knows of.
struct MinimapRoom {
    int x = 0;
    int y = 0;
    std::string type{}; ///< "start", "normal", "puzzle" or "boss".
    bool isEntered = false;
    bool isCurrent = false;
    bool hasMobs = false; ///< Some were left in it.
    bool hasGoons = false;
};

/// A door that the player knows of, between the rooms at two places.
struct MinimapDoor {
    int fromX = 0;
    int fromY = 0;
    int toX = 0;
    int toY = 0;
    bool fits = false; ///< The slime can pass at its present size.
};

struct DungeonCard {
    std::string type{};    ///< "bossBeaten", "boss", "stall" or "stuck". Ignore any other.
    std::string heading{}; ///< In English.
    std::string text{};
};

/// All that the player of a dungeon is told.
struct DungeonHud {
    std::string dungeon{};
    int depth = 1;

    int size = 1;
    int largestSize = 1;
    std::uint32_t colour = 0; ///< The slime's, as 0xRRGGBB.
    int coins = 0;
    std::vector<std::string> effects{}; ///< Of the power-ups that were bought, such as "shield".

    std::vector<MinimapRoom> rooms{};
    std::vector<MinimapDoor> doors{};

    std::optional<DungeonCard> card{};
    bool isSlimeLow = false; ///< It is well below the middle of the room, so a card goes above.

    // What the controls do just now.
    bool hasPuzzle = false; ///< Input::jump hops into it, or out.
    bool isInPuzzle = false;
    bool canBuy = false;     ///< Input::jump buys from a stall.
    bool mayRestart = false; ///< Input::retry, outside a puzzle, restarts the dungeon.
};

} // namespace slimewright
