#pragma once

#include "model/field/description.h"
#include "model/field/unknown_key.h"

#include <glm/vec2.hpp>

#include <map>

namespace slimewright {

/// How far a player has come in one level, stage or run of dungeons. It names things by id and key,
/// so it still fits after the level or the tables have been edited. Capacity is not stored, but
/// earned again.
struct SavedGame {
    std::string level;
    std::string slime;
    std::string start; ///< The id of its start, by which the level is known under another name.
    glm::dvec3 position{0.0}; ///< Where the capsule last stood.
    glm::dvec3 heading{0.0, 0.0, -1.0};
    bool wasUnderMesh =
        false; ///< It had got there by itself, as into a house with one-sided walls.

    std::vector<std::string> held;            ///< Instances, slot by slot.
    std::map<std::string, std::string> given; ///< Each with the request that it was for.
    std::map<std::string, glm::dvec3> dropped;
    std::string current; ///< An instance in the current slot, if that has one.

    std::vector<std::string> ongoing;
    std::vector<std::string> completed;
    std::string tracked;
    bool isTrackerExpanded = false;

    /// Of a stage, as it was at that checkpoint.
    std::string checkpoint;
    std::vector<std::string> switchedOn;
    std::map<std::string, glm::dvec3> crates; ///< How far each has moved.
    using Outlines = std::vector<std::vector<glm::dvec2>>;
    Outlines dug;    ///< The soft ground that the slime has taken away.
    Outlines raised; ///< And that which it has added.

    /// Of a run of dungeons, as it was on entering the latest. It then has no level.
    std::string dungeon; ///< The first of the run.
    int seed = 1;
    int depth = 1;
    int coins = 0;
    std::vector<std::string> powerUps;
    UnknownKeys unknownKeys;

    bool operator==(const SavedGame&) const = default;
};

/// All but its lists.
const Description<SavedGame>& describe(const SavedGame& saved);

} // namespace slimewright
