#pragma once

#include "model/check/problem.h"

namespace slimewright {

/// Lists the assets and rows whose files could not be checked out on Windows or macOS.
void checkNames(const Project& project, std::vector<Problem>& problems);

} // namespace slimewright
