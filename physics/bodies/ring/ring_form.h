#pragma once

#include "model/project/slimes/ring_slime.h"
#include "model/shape/outline.h"

namespace slimewright {

/// The outline that a ring springs to in a stage. It stays upright while the segments go round it
/// like a tread, so a ring of any shape rolls as smoothly as a round one.
class RingForm {
public:
    explicit RingForm(const RingShape& shape);

    /// Each segment's place about the shape's own centre, once the first has rolled on by so many
    /// radians. At an uprightness of -1 the shape is upside down.
    [[nodiscard]] Polygon at(double roll, double size, double uprightness) const;

    /// How far segments at those places have rolled.
    [[nodiscard]] double rollOf(const Polygon& outline) const;

    /// Of the whole shape, upright and at its full size.
    [[nodiscard]] const Extent& extent() const { return m_extent; }

private:
    Polygon m_directions; ///< Of the segments, before any roll.
    Radii m_radii{};      ///< m
    Extent m_extent;
};

/// Between the two nearest rays. The angle is in radians, from +X.
double radiusAt(const Radii& radii, double angle);

} // namespace slimewright
