#pragma once

#include "model/project/project.h"

namespace slimewright {

/// The slime, ready for a trial: a ring is given the outline of the shape that it names. If that
/// is missing, it is round.
Slime withRestOutline(Slime slime, const Project& project);

} // namespace slimewright
