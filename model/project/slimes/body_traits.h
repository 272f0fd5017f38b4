#pragma once

#include "model/field/required.h"
#include "model/project/slimes/slime.h"

#include <string_view>
#include <variant>

namespace slimewright {

struct SideLook;
struct SideMoves;

/// Marks a body that plays 3D levels.
struct PlaysLevels {};

/// What a stage needs to know of a body that plays it. Each function takes a slime of that body.
struct SideTraits {
    const char* gait = "";           ///< How it gets about, such as "Roll".
    std::string_view nounAtSmallest; ///< What a message calls it when it is as low as it can be.
    bool hasShrinkControl = false;
    bool hasDigControls = false; ///< They dig, aim the dig and raise the ground.

    Required<const SideMoves&(const Slime& slime)> movesOf;
    Required<const SideLook&(const Slime& slime)> lookOf;

    /// The key of the shape that it wears. It is empty if it wears none.
    Required<std::string(const Slime& slime)> designOf;

    /// How high a gap must be for the slime at its smallest, in m.
    Required<double(const Slime& slime)> leastHeightOf;

    /// Whether it can get through soft ground, as it is tuned.
    Required<bool(const Slime& slime)> canDig;
};

/// What is particular to one body, outside the lab.
struct BodyTraits {
    std::string_view key;  ///< As files give it.
    std::string_view icon; ///< The name of a file in resources/icons.
    Description<Slime> description;
    std::variant<PlaysLevels, SideTraits> play;
};

const BodyTraits& traitsOf(Body body);

bool playsStages(Body body);

/// The body must play stages.
const SideTraits& sideTraitsOf(Body body);

} // namespace slimewright
