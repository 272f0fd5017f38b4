#pragma once

#include "physics/modes/level/level_frame.h"

#include <slimewright/hud.h>
#include <slimewright/scene.h>

namespace slimewright {

// What a game draws of a frame.

/// It has no face, which is FaceAnimator's to add.
SlimeView slimeViewOf(const LevelFrame& frame, const SwarmSlime& slime);

Hud hudOf(const LevelFrame& frame);

/// Every item that has not been given away. Those that are held are each drawn a little toward a
/// sphere, and so slosh as the slime does.
std::vector<WorldItem> itemsOf(const LevelFrame& frame, const SwarmSlime& slime);

} // namespace slimewright
