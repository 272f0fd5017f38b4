#pragma once

#include "physics/modes/dungeon/dungeon_frame.h"
#include "physics/modes/dungeon/dungeon_setup.h"

#include <slimewright/dungeon_hud.h>

namespace slimewright {

DungeonHud hudOf(const DungeonSetup& setup, const DungeonFrame& frame);

} // namespace slimewright
