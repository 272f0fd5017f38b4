#pragma once

#include "model/geometry/region.h"

#include <map>
#include <optional>

namespace slimewright {

/// The part of the region between two places along X.
Region stripOf(const Region& region, double left, double right);

/// The part of a region that lies between two upright lines. It can be changed and joined to the
/// rest again, so that a small change to a long outline needs to work on only a few corners.
class RegionStrip {
public:
    /// The region must outlive it. The lines, and the corners that the cut makes, are rounded to a
    /// grid with that many units to a metre.
    RegionStrip(const Region& region, double left, double right, double gridUnits);

    /// Its outlines may run back over themselves along the two lines.
    [[nodiscard]] const Region& inside() const { return m_inside; }

    [[nodiscard]] std::size_t cornersOutside() const { return m_cornersOutside; }

    /// Whether the outline is clear of both lines.
    [[nodiscard]] bool holds(const Polygon& outline) const;

    /// Joins outlines that come up to the lines to what is outside, and drops their corners that
    /// turn by less than the tolerance, in m. Gives nothing if they do not meet it exactly.
    [[nodiscard]] std::optional<Region> rejoined(const Region& changed, double tolerance) const;

private:
    using Crossing = std::pair<double, double>;

    /// The corners from where an outline leaves the strip to where it comes back.
    struct Detour {
        const Polygon* outline = nullptr;
        std::size_t first = 0;
        std::size_t last = 0;
        Crossing entry;

        void addCornersTo(Polygon& corners) const;
    };

    /// For each place where an outline comes in, its corners after that, up to where it leaves.
    using Visits = std::multimap<Crossing, Polygon>;

    [[nodiscard]] Visits visitsOf(const Region& changed) const;

    /// -1 on the left line or beyond it, 1 on the right line or beyond it, and otherwise 0.
    [[nodiscard]] int sideOf(const glm::dvec2& point) const;
    void cut(const Polygon& outline);

    double m_left;
    double m_right;
    double m_gridUnits;
    Region m_inside;
    std::multimap<Crossing, Detour> m_detours; ///< By where they leave.
    std::size_t m_cornersOutside = 0;
};

} // namespace slimewright
