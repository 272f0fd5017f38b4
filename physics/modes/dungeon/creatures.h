#pragma once

#include "model/geometry/random.h"
#include "physics/modes/dungeon/dungeon_frame.h"

namespace slimewright {

// One tick of each thing that moves by itself. Speeds are in tiles/s.

void wander(RoomState& room, double speed, Random& random);
void chase(RoomState& room, const glm::dvec2& prey, double speed);

/// It flies over the puzzle, and turns no faster than its rate. `pace` is a fraction of its speed.
void hunt(Hunter& hunter, const glm::dvec2& prey, double pace, const RoomPlan& plan);

} // namespace slimewright
