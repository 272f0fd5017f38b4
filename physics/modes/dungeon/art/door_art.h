#pragma once

#include "physics/modes/dungeon/art/room_view.h"
#include "physics/modes/dungeon/dungeon_frame.h"

namespace slimewright {

/// A door of the room that the player is in. A narrow one is as wide as the largest slime that it
/// passes, and a heavy one has a plate before it. It is barred unless the slime fits.
void drawDoor(const RoomView& view, const DungeonFrame& frame, const DungeonGraph::Exit& exit);

} // namespace slimewright
