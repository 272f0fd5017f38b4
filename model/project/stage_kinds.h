#pragma once

#include "model/project/level.h"

namespace slimewright {

/// The end of the list of objectKinds.
std::vector<ObjectKind> stageKinds();

BoundFields<StageSettings> stageSettingFields();

} // namespace slimewright
