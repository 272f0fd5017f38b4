#pragma once

#include "physics/reach/level_reach.h"

namespace slimewright::reach {

/// The same surfaces in fewer tiles: level ones that are alike, and lie side by side, are one.
std::vector<ReachTile> merged(const std::vector<ReachTile>& tiles);

} // namespace slimewright::reach
