#pragma once

#include "model/check/reporter.h"

namespace slimewright {

/// The stage's values must be in range.
void checkStage(const Level& stage, const Reporter& reporter);

} // namespace slimewright
