#pragma once

#include "physics/lab/body_lab.h"

namespace slimewright {

BodyLab makeRingLab();

} // namespace slimewright
