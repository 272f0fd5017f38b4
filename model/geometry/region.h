#pragma once

#include "model/geometry/polygon.h"

namespace slimewright {

/// A part of the plane, as outlines that do not cross: anticlockwise round what is in it, and
/// clockwise round its holes. The functions here work to a tenth of a millimetre.
using Region = std::vector<Polygon>;

/// All that an outline goes round, even one that crosses itself or runs clockwise.
Region regionOf(const Polygon& outline);

/// All that is within the radius of a line through the points.
Region trailOf(const Polygon& line, double radius);

Region united(const Region& first, const Region& second);
Region subtracted(const Region& region, const Region& taken);

enum class Combination { Union, Difference };

/// How far, in m, the strip reaches beyond the second region.
inline constexpr double stripMargin = 0.1;

/// Clipper's time can grow with the square of an outline's corners, so it is given only the strip
/// that the second region is in. Gives nothing if that saves little, or cannot be joined up again.
/// Each outline of the first must come within the second's extent, and may lack some corners that
/// are beyond the strip.
std::optional<Region> combinedInStrip(Combination how, const Region& first, const Region& second,
                                      std::size_t cornersLacking);

/// Gives Clipper all of both regions.
Region combinedWhole(Combination how, const Region& first, const Region& second);

/// Grown on all sides, or with a negative distance shrunk.
Region grown(const Region& region, double distance);

/// Each connected part, as its outline and then its holes.
std::vector<Region> partsOf(const Region& region);

/// The same area as outlines with no holes, for a format that has none.
std::vector<Polygon> withoutHoles(const Region& region);

bool holds(const Region& region, const glm::dvec2& point);

double areaOf(const Region& region);

/// It must have an outline.
Extent extentOf(const Region& region);

} // namespace slimewright
