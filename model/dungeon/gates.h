#pragma once

#include "model/dungeon/dungeon_graph.h"
#include "model/geometry/random.h"

namespace slimewright {

/// Gives sizes to the doors of a layout from `growRooms`, and gives a route that proves it.
///
/// The route comes first. A slime walks through every room, eating and touching as its whim takes
/// it, and each door is then tightened no further than the sizes at which it was passed.
Route fitGates(DungeonLayout& layout, const Dungeon& dungeon, Random& random);

} // namespace slimewright
