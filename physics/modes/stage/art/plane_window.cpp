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
        const auto sideOf = [&](std::size_t index) {
            const double x = outline[index % outline.size()].x;
            return (x > seen.high.x ? 1 : 0) - (x < seen.low.x ? 1 : 0);
        };
        path.moveTo(toPixels(outline.front()));
        for (std::size_t index = 1; index < outline.size(); ++index) {
            const int side = sideOf(index);
            if (side == 0 || side != sideOf(index - 1) || side != sideOf(index + 1)) {
                path.lineTo(toPixels(outline[index]));
            }
        }
        path.close();
    }
    return path;
}

Sketch PlaneWindow::sketchAt(const Sketch& page, const glm::dvec2& origin,
                             const glm::dvec2& up) const
{
    const glm::dvec2 centimetre = 0.01 * glm::dvec2(scale, -scale);
    return page.within(toPixels(origin), centimetre * rightOf(up), centimetre * up);
}

} // namespace slimewright
