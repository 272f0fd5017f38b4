#pragma once

#include "model/project/level.h"

namespace slimewright {

/// The text of a 2D scene, with 100 pixels to a metre and Y down.
std::string godotSceneOfStage(const std::string& key, const Level& stored);

} // namespace slimewright
