#pragma once

#include "model/check/reporter.h"

namespace slimewright {

/// Reports what is wrong between a level's objects.
void checkRules(const Level& level, const Reporter& reporter);

} // namespace slimewright
