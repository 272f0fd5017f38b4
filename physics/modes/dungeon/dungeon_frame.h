#pragma once

#include "model/dungeon/dungeon_graph.h"
#include "model/dungeon/room_plan.h"
#include "model/shape/shape_look.h"

#include <memory>

namespace slimewright {

// Places are in a room's tiles, as in RoomPlan.

inline constexpr int dungeonTickRate = 60; ///< Hz

/// The dungeon that a run is in.
struct DungeonFloor {
    std::string key;
    int depth = 1;
    DungeonLayout layout;
    DungeonGraph graph;
    DungeonPlay play;
    ShapeLook look;
};

/// A mob or a goon.
struct Creature {
    static constexpr double mobRadius = 0.28;
    static constexpr double goonRadius = 0.4;

    glm::dvec2 place{0.0};
    glm::dvec2 heading{0.0}; ///< Of length 1, or 0 while it stands.
    int waitTicks = 0;       ///< Until a mob thinks again, or a goon gets over a touch.
    int id = 0;              ///< Among those of its kind in its room.
};

struct Hunter {
    std::string key; ///< Of its row.
    Chaser kind;
    glm::dvec2 place{0.0};
    double angle = 0.0; ///< Of its flight, in radians from X toward Y.
};

struct Stall {
    /// From as near as this, it can be bought from.
    static constexpr double reach = 1.35;

    std::string key; ///< Of its row.
    PowerUp ware;
    glm::dvec2 place{0.0};
    bool isSold = false;
};

struct RoomState {
    std::shared_ptr<const RoomPlan> plan; ///< Null until it is first entered.
    std::vector<Creature> mobs;
    std::vector<Creature> goons;
    PuzzleBoard board;
    bool isSolved = false; ///< The puzzle has then sunk into the floor.
    std::vector<Stall> stalls;

    [[nodiscard]] bool hasPuzzleUp() const { return board.width > 0 && !isSolved; }
};

/// A hop into or out of a puzzle, or a step in one.
struct Stride {
    glm::dvec2 from{0.0};
    glm::dvec2 to{0.0};
    int ticks = 0;
    int ticksDone = 0;
    bool isHop = false;
    bool isPush = false;

    [[nodiscard]] bool isOver() const { return ticksDone >= ticks; }
    [[nodiscard]] double fraction() const { return isOver() ? 1.0 : 1.0 * ticksDone / ticks; }
};

struct TopDownSlime {
    glm::dvec2 place{0.0};
    glm::dvec2 velocity{0.0}; ///< tiles/s
    int size = 1;
    double shownSize = 1.0; ///< It swells and shrinks toward its size.
    int safeTicks = 0;      ///< Until it can be touched or caught again.

    bool isInPuzzle = false;
    glm::dvec2 hoppedFrom{0.0}; ///< Where it comes back to.
    Stride stride;

    /// In a puzzle it squeezes into one tile.
    [[nodiscard]] double radius() const;
    [[nodiscard]] bool isInAir() const { return stride.isHop && !stride.isOver(); }
};

/// What the player takes from one dungeon to the next.
struct Purse {
    int coins = 0;
    std::vector<std::string> powerUps; ///< Keys of rows, in the order bought.
};

/// Something that has just happened, for a moment's show.
struct Flash {
    enum class Kind {
        Eaten,
        Touched,
        TooSmall,
        TooLarge,
        Bought,
        TooDear,
        Solved,
        Shielded,
        Caught
    };

    static constexpr int lifeTicks = 45;

    Kind kind = Kind::Eaten;
    glm::dvec2 place{0.0};
    int tick = 0;
};

/// All that there is to see of a run at one tick.
struct DungeonFrame {
    int tick = 0;
    std::shared_ptr<const DungeonFloor> floor;

    std::size_t roomIndex = 0;
    RoomState room;
    std::shared_ptr<const std::vector<RoomState>> roomsAsLeft;
    Direction cameBy = Direction::Down; ///< The side of the room.
    int ticksInRoom = 0;                ///< Since it was entered, or the fight began again.

    TopDownSlime slime;
    Purse purse;
    bool hasMap = false;
    bool isStuck = false;    ///< The boss can no longer be reached.
    bool mayRestart = false; ///< It is stuck, or the solver cannot tell.

    std::vector<Hunter> pack;
    bool isPackAwake = false;
    int shields = 0;
    int pauseTicks = 0; ///< After a catch or a win, until play goes on.

    std::vector<Flash> flashes;

    [[nodiscard]] const RoomState& stateOf(std::size_t index) const
    {
        return index == roomIndex ? room : roomsAsLeft->at(index);
    }
    [[nodiscard]] bool isAtBoss() const { return roomIndex == floor->graph.boss; }

    /// How far from its tile a piece of the puzzle is, while it is being pushed there.
    [[nodiscard]] glm::dvec2 slideOf(const GridPoint& piece) const;

    /// The nearest that is within reach and has something to sell.
    [[nodiscard]] std::optional<std::size_t> stallInReach() const;
};

/// The later frame, with all that moves put back toward the earlier by `1 - fraction`.
DungeonFrame interpolate(const DungeonFrame& earlier, DungeonFrame later, double fraction);

} // namespace slimewright
