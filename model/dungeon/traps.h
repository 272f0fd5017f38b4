#pragma once

#include "model/dungeon/dungeon_graph.h"

#include <stop_token>

namespace slimewright {

/// A way for a player to get stuck for good.
struct Trap {
    /// The fewest from the start. The boss can be reached before the last of them, and not after.
    std::vector<SizeChange> changes;
    int size = 1; ///< Before the last.

    [[nodiscard]] const SizeChange& last() const { return changes.back(); }
};

struct TrapSurvey {
    std::vector<Trap> traps; ///< One for each room and enemy that can do it, the soonest first.

    bool isComplete = true; ///< Otherwise there may be more, and sooner ones.
};

TrapSurvey findTraps(const DungeonGraph& graph, const std::stop_token& stop = {});

/// Such as "Eating a mob here at size 3 strands the slime, after: eat in 2,4."
std::string wordingOf(const Trap& trap, const DungeonLayout& layout);

} // namespace slimewright
