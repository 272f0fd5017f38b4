#pragma once

#include "model/project/project.h"

#include <slimewright/game_data.h>

namespace slimewright {

struct GameData::Contents {
    Project project;
};

} // namespace slimewright
