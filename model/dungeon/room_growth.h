#pragma once

#include "model/geometry/random.h"
#include "model/project/dungeon.h"

namespace slimewright {

/// The rooms of a dungeon with their types, joined by open doors, and with no enemies yet. The
/// first is the start. Its first doors, one fewer than its rooms, join them all with no loop.
DungeonLayout growRooms(const DungeonRecipe& recipe, Random& random);

} // namespace slimewright
