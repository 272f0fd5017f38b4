#pragma once

#include "model/project/kind_list.h"
#include "model/project/level.h"

namespace slimewright {

KindsOf<Terrain> terrainKind();
KindsOf<Stroke> strokeKind();
KindsOf<Wire> wireKind();
KindsOf<Device> deviceKinds();

BoundFields<StageSettings> stageSettingFields();

} // namespace slimewright
