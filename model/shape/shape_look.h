#pragma once

#include "model/geometry/placement.h"
#include "model/project/shape_design.h"
#include "model/shape/outline.h"

namespace slimewright {

/// All that it takes to draw a slime, whether it was designed, blended or bred.
struct ShapeLook {
    Radii radii{};
    Colour colour;
    ShapeFace face;

    bool operator==(const ShapeLook&) const = default;
};

/// Values out of range are drawn as the nearest in range.
ShapeLook lookOf(const ShapeDesign& design);

/// The design with the offsets that give it that outline.
ShapeDesign withOutline(ShapeDesign design, const Radii& radii);

/// A design that looks so, with a plain profile that stands on the same base.
ShapeDesign designOf(const ShapeLook& look);

} // namespace slimewright
