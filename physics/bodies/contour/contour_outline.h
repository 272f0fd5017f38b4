#pragma once

#include "physics/bodies/contour/track.h"

namespace slimewright {

/// How a contour slime holds itself over its underside. All zero is upright.
struct Stance {
    double lean = 0.0;   ///< radians, anticlockwise
    double spread = 0.0; ///< radians by which each side fans out
    double arch = 0.0;   ///< m by which the middle of the top rises
    double bulge = 0.0; ///< Fraction of the width by which each side swells, or if negative tapers.
    double duck = 0.0;  ///< Fraction of its height that it gives up.

    static constexpr std::array parts = {&Stance::lean, &Stance::spread, &Stance::arch,
                                         &Stance::bulge, &Stance::duck};

    /// That fraction of the way to the other.
    [[nodiscard]] Stance toward(const Stance& other, double fraction) const;
};

/// Where the ground under its two sides is alike, it leans with that. Where it differs, it stays
/// upright or curves its top between the two.
Stance stanceOver(const Track& underside, const ContourSlime& slime);

struct ContourOutline {
    Polygon points;      ///< The underside from left to right, and then the rest, anticlockwise.
    double height = 0.0; ///< m, of its sides
};

/// Makes the outlines of one slime.
class OutlineMaker {
public:
    explicit OutlineMaker(const ContourShape& shape);

    /// It is as high as it must be to keep its area.
    [[nodiscard]] ContourOutline over(const Polygon& underside, const Stance& stance) const;

    [[nodiscard]] double restArea() const { return m_restArea; }

private:
    ContourShape m_shape;

    /// All but the underside, as fractions of the width from the left and of the height.
    Polygon m_dome;
    double m_restArea;
};

} // namespace slimewright
