#pragma once

#include "model/check/problem.h"

namespace slimewright {

/// Adds what is wrong with the dungeons, and with the puzzles that they use.
void checkDungeons(const Project& project, std::vector<Problem>& problems);

} // namespace slimewright
