#include "model/shape/rest_outline.h"

#include "model/project/slimes/ring_slime.h"
#include "model/shape/curve_path.h"
#include "model/shape/shape_look.h"

#include <algorithm>

namespace slimewright {

Slime withRestOutline(Slime slime, const Project& project)
{
    constexpr int steps = 4;
    auto* ring = slime.kind() == Body::Ring ? &slime.ring() : nullptr;
    if (ring == nullptr || !project.shapes.contains(ring->shape.design)) {
        return slime;
    }
    const Radii radii = lookOf(project.shapes.at(ring->shape.design)).radii;
    Polygon outline = flattened(splineThrough(radii), steps);
    // From the top, the segments of a symmetrical shape are symmetrical too.
    std::ranges::rotate(outline, outline.begin() + steps * topRay);
    for (glm::dvec2& corner : outline) {
        corner /= sizeOf(radii);
    }
    ring->shape.outline = std::move(outline);
    return slime;
}

} // namespace slimewright
