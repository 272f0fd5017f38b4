#pragma once

#include "model/project/saved_game.h"

#include <slimewright/result.h>

namespace slimewright {

std::string textOf(const SavedGame& saved);

/// An error gives the place, and leaves the file for the caller to name.
Result<SavedGame> parseSavedGame(std::string_view text);

} // namespace slimewright
