#pragma once

#include "model/shape/shape_look.h"

namespace slimewright {

// The customary ways to get from one shape to another. A mix of 0 gives the first and 1 the second.

/// Mixes each radius. At a half, it is version 1 of inheritance.
ShapeLook pointBlend(const ShapeLook& first, const ShapeLook& second, double mix);

/// The same as a design, whose profile is between the parents' so that its sliders still fit it.
ShapeDesign pointBlend(const ShapeDesign& first, const ShapeDesign& second, double mix);

/// Mixes each setting. Counts stay whole, and feet or bumps that one parent lacks grow from
/// nothing.
ShapeDesign profileBlend(const ShapeDesign& first, const ShapeDesign& second, double mix);

} // namespace slimewright
