#pragma once

#include "physics/modes/stage/stage_simulation.h"

#include <slimewright/stage_hud.h>

namespace slimewright {

StageHud hudOf(const StageSetup& setup, const StageFrame& frame);

} // namespace slimewright
