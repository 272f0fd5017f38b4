#include "model/shape/tracing.h"

#include "model/shape/curve_path.h"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <limits>

namespace slimewright {
namespace {

constexpr double usualSize = 0.58;

Polygon moved(Polygon outline, const glm::dvec2& origin, const glm::dvec2& scale)
{
    for (glm::dvec2& corner : outline) {
        corner = (corner - origin) * scale;
    }
    return outline;
}

/// The same corners, anticlockwise from the highest, so that how it was drawn leaves no trace.
Polygon inStandardOrder(Polygon outline)
{
    if (areaOf(outline) < 0.0) {
        std::ranges::reverse(outline);
    }
    std::ranges::rotate(outline,
                        std::ranges::max_element(outline, {}, [](const glm::dvec2& corner) {
                            return std::pair(corner.y, corner.x);
                        }));
    return outline;
}

struct Straying {
    double mean = 0.0;
    double most = 0.0;
};

Straying strayingOf(const Polygon& points, const Polygon& outline)
{
    Straying straying;
    for (const glm::dvec2& point : points) {
        const double distance = std::abs(nearestEdge(outline, point).distance);
        straying.mean += distance / static_cast<double>(points.size());
        straying.most = std::max(straying.most, distance);
    }
    return straying;
}

/// The place from which the rays lose least. The middle is kept unless another is clearly better,
/// since shapes blend best when their centres agree. The outline is 1 long, about the origin.
glm::dvec2 bestCentreOf(const Polygon& outline)
{
    constexpr int steps = 4;
    const Polygon samples = evenlyAlong(outline, 160);
    const glm::dvec2 step = 0.075 * extentOf(outline).size();
    glm::dvec2 best(0.0);
    double least = std::numeric_limits<double>::infinity();
    for (int row = -steps; row <= steps; ++row) {
        for (int column = -steps; column <= steps; ++column) {
            const glm::dvec2 centre = step * glm::dvec2(column, row);
            const Polygon seen = moved(samples, centre, glm::dvec2(1.0));
            const double cost = strayingOf(seen, pointsOf(radiiOf(seen))).mean +
                                0.03 * (2.0 * std::abs(centre.x) + std::abs(centre.y)) +
                                (encloses(samples, centre) ? 0.0 : 1.0);
            if (cost < least) {
                least = cost;
                best = centre;
            }
        }
    }
    return best;
}

/// A tip that falls between two rays is cut off, so the outline is stretched a little to make up.
Radii radiiWithProportionsOf(const Polygon& outline)
{
    const glm::dvec2 wanted = extentOf(outline).size();
    glm::dvec2 stretch(1.0);
    Radii radii = radiiOf(outline);
    for (int round = 0; round < 6; ++round) {
        stretch = glm::clamp(stretch * wanted / extentOf(radii).size(), 1.0, 1.15);
        radii = radiiOf(moved(outline, glm::dvec2(0.0), stretch));
    }
    return radii;
}

} // namespace

std::string Tracing::warning() const
{
    constexpr double visible = 0.05;
    if (misfit < visible) {
        return {};
    }
    return fmt::format("32 radii cannot hold all of this outline. It has an overhang or a fine "
                       "detail, where the shape is off by {:.0f}% of its size.",
                       100.0 * misfit);
}

Tracing trace(const Polygon& outline)
{
    const Extent extent = extentOf(outline);
    const double length = std::max(extent.size().x, extent.size().y);
    Polygon source = moved(inStandardOrder(outline), extent.middle(), glm::dvec2(1.0 / length));
    source = moved(source, bestCentreOf(source), glm::dvec2(1.0));

    Tracing tracing{.radii = radiiWithProportionsOf(source)};
    const Polygon drawn = evenlyAlong(source, 400);
    const Polygon traced = flattened(splineThrough(tracing.radii));
    tracing.misfit = std::max(strayingOf(drawn, traced).most, strayingOf(traced, drawn).most);

    const double scale = usualSize / sizeOf(tracing.radii);
    tracing.source = moved(drawn, glm::dvec2(0.0), glm::dvec2(scale));
    for (double& radius : tracing.radii) {
        radius *= scale;
    }
    return tracing;
}

} // namespace slimewright
