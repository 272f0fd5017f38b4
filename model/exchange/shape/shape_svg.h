#pragma once

#include "model/shape/shape_look.h"

namespace slimewright {

/// A slime at rest, in plain SVG 1.1. Its outline is the path with the id "body".
std::string svgOf(const ShapeLook& look);

} // namespace slimewright
