#include "physics/modes/stage/art/plane_window.h"

namespace slimewright {

Polygon PlaneWindow::toPixels(Polygon points) const
{
    for (glm::dvec2& point : points) {
        point = toPixels(point);
    }
    return points;
}

Path PlaneWindow::pathOf(const Region& region) const
{
    const Extent seen = extent().grownBy(4.0 / scale);
    PathBuilder path;
    for (const Polygon& outline : region) {
        if (!extentOf(outline).overlaps(seen)) {
            continue;
        }
        // A run of corners that are all beyond one side of the view needs only its two ends.
        const auto sideOf = [&](const glm::dvec2& corner) {
            return (corner.x > seen.high.x ? 1 : 0) - (corner.x < seen.low.x ? 1 : 0);
        };
        path.moveTo(toPixels(outline.front()));
        int before = sideOf(outline.front());
        int side = sideOf(outline[1 % outline.size()]);
        for (std::size_t index = 1; index < outline.size(); ++index) {
            const int after = sideOf(index + 1 < outline.size() ? outline[index + 1] : outline[0]);
            if (side == 0 || side != before || side != after) {
                path.lineTo(toPixels(outline[index]));
            }
            before = side;
            side = after;
        }
        path.close();
    }
    return path;
}

Path PlaneWindow::pathOf(const SharedRegion& region) const
{
    const Extent seen = extent().grownBy(4.0 / scale);
    return pathOf(region.exactBetween(seen.low.x, seen.high.x));
}

Sketch PlaneWindow::sketchAt(const Sketch& page, const glm::dvec2& origin,
                             const glm::dvec2& up) const
{
    const glm::dvec2 centimetre = 0.01 * glm::dvec2(scale, -scale);
    return page.within(toPixels(origin), centimetre * rightOf(up), centimetre * up);
}

} // namespace slimewright
