#pragma once

#include "physics/modes/level/level_frame.h"

#include <slimewright/hud.h>

namespace slimewright {

// What a game draws of a frame, besides the slime.

Hud hudOf(const LevelFrame& frame);

struct ShownItem {
    std::size_t instance = 0; ///< In the catalogue of the frame's quests.
    glm::dvec3 centre{0.0};
    double radius = 0.0; ///< m
    bool isHeld = false;
};

/// Every item that has not been given away. Those that are held are each drawn a little toward a
/// sphere, and so slosh as the slime does.
std::vector<ShownItem> itemsOf(const LevelFrame& frame, const SwarmSlime& slime);

} // namespace slimewright
