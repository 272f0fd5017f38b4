#pragma once

#include "physics/modes/dungeon/art/room_view.h"
#include "physics/modes/dungeon/dungeon_frame.h"

namespace slimewright {

/// A burst of drops, and a word that floats up and fades.
void drawFlash(const RoomView& view, const DungeonFrame& frame, const Flash& flash);

} // namespace slimewright
