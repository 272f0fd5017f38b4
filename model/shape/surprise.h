#pragma once

#include "model/project/shape_design.h"

#include <cstdint>
#include <set>

namespace slimewright {

/// The parts of a design that can be locked.
enum class ShapeTrait { Body, Details, Feet, Face, Colour };

/// The design with all that is not locked made up afresh. Its details are its tip, its bumps, its
/// harmonics and its points.
ShapeDesign surprised(ShapeDesign design, const std::set<ShapeTrait>& locked, std::uint64_t seed);

} // namespace slimewright
