#pragma once

#include "model/project/project.h"
#include "model/project/saved_game.h"

namespace slimewright {

/// The saved game with the names that its level, slime, dungeon, requests and power-ups have now.
SavedGame withPresentNames(const Project& project, SavedGame saved);

} // namespace slimewright
