#include "model/shape/shape_look.h"

#include "model/shape/profile.h"

#include <algorithm>
#include <cmath>

namespace slimewright {

ShapeLook lookOf(const ShapeDesign& design)
{
    const ShapeDesign sound = clampedToRanges(design);
    ShapeLook look{radiiOf(sound.profile, sound.harmonics), sound.colour, sound.face};
    for (std::size_t ray = 0; ray < rayCount; ++ray) {
        const double offset = ray < sound.offsets.size() ? sound.offsets[ray] : 0.0;
        look.radii[ray] = std::max(leastRadius, look.radii[ray] + offset);
    }
    return look;
}

ShapeDesign withOutline(ShapeDesign design, const Radii& radii)
{
    const ShapeDesign sound = clampedToRanges(design);
    const Radii beneath = radiiOf(sound.profile, sound.harmonics);
    design.offsets.clear();
    for (std::size_t ray = 0; ray < rayCount; ++ray) {
        design.offsets.push_back(tidied(radii[ray] - beneath[ray]));
    }
    if (std::ranges::count(design.offsets, 0.0) == std::ssize(design.offsets)) {
        design.offsets.clear();
    }
    return design;
}

ShapeDesign designOf(const ShapeLook& look)
{
    const Polygon points = pointsOf(look.radii);
    const double depth = -extentOf(points).low.y;
    const double width = look.radii[0] + look.radii[leftRay];
    double flat = 0.0;
    for (const glm::dvec2& point : points) {
        flat = -point.y > 0.99 * depth ? std::max(flat, 2.0 * std::abs(point.x) / width) : flat;
    }
    const auto roughly = [](double number) { return std::round(100.0 * number) / 100.0; };
    const ShapeDesign plain{.colour = look.colour,
                            .profile = {.width = roughly(width),
                                        .height = roughly(2.0 * depth),
                                        .flatBase = roughly(flat + 0.1)},
                            .face = look.face};
    return clampedToRanges(withOutline(clampedToRanges(plain), look.radii));
}

} // namespace slimewright
