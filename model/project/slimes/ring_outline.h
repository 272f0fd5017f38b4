#pragma once

#include "model/project/slimes/ring_slime.h"

namespace slimewright {

/// Where the segments are at rest, about the centre.
Polygon restOutlineOf(const RingShape& shape);

} // namespace slimewright
