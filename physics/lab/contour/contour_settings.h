#pragma once

#include "physics/lab/scenario_settings.h"

namespace slimewright {

/// Describes the keys of the scenarios that only a contour slime has.
void addContourSettings(Description<ScenarioSettings>& description);

} // namespace slimewright
