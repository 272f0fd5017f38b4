#pragma once

#include "model/check/problem.h"

namespace slimewright {

/// Reports what is wrong between the tables, and between them and the levels.
void checkTables(const Project& project, std::vector<Problem>& problems);

} // namespace slimewright
