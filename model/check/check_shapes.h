#pragma once

#include "model/check/problem.h"

namespace slimewright {

/// Reports what is wrong with the shapes' points, genes and parents.
void checkShapes(const Project& project, std::vector<Problem>& problems);

} // namespace slimewright
