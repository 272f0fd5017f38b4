#pragma once

#include "model/field/description.h"
#include "model/field/former_names.h"
#include "model/field/unknown_key.h"

#include <slimewright/input.h>

namespace slimewright {

/// One input, held for a number of ticks.
struct HeldInput {
    int ticks = 1;
    Input input;

    bool operator==(const HeldInput&) const = default;
};

/// A stretch of play, stored as what decides it.
struct Replay {
    /// A day at 60 Hz. It bounds the memory that a damaged file can ask for.
    static constexpr int mostTicks = 60 * 60 * 60 * 24;

    std::string level;
    std::string slime;
    int seed = 1;
    int tickRate = 60; ///< Hz
    std::vector<HeldInput> inputs;
    UnknownKeys unknownKeys;
    FormerNames formerNames;

    /// Such a replay has a dungeon, and no level, slime or tick rate of its own.
    bool isOfDungeon = false;
    std::string dungeon;

    [[nodiscard]] std::vector<Input> inputForEachTick() const;

    bool operator==(const Replay&) const = default;
};

const Description<Replay>& describe(const Replay& replay);

} // namespace slimewright
