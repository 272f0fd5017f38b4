#pragma once

#include "physics/session/session.h"

#include <slimewright/game.h>

namespace slimewright {

/// For the painters of stages and dungeons, which draw from the session's own frames.
const Session& sessionOf(const Game& game);

} // namespace slimewright
