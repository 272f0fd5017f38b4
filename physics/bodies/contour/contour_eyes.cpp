#include "physics/bodies/contour/contour_eyes.h"

#include "model/geometry/vectors.h"

#include <algorithm>

namespace slimewright {
namespace {

constexpr double glideTime = 0.04; // s

glm::dvec2 keptInside(glm::dvec2 eye, const Polygon& outline, double margin)
{
    constexpr int mostPushes = 24;
    for (int push = 0; push < mostPushes; ++push) {
        const NearestEdge nearest = nearestEdge(outline, eye);
        if (nearest.distance <= -margin) {
            break;
        }
        eye -= nearest.normal * (nearest.distance + margin);
    }
    return eye;
}

} // namespace

void ContourFace::place(ContourDetail& detail, const Track& underside, const Polygon& outline,
                        const ContourSlime& slime)
{
    const ContourShape& shape = slime.shape;
    const double middle = 0.5 * underside.length();
    const double apart = slime.eyes.spacing * shape.width;
    detail.eyeRadius = slime.look.eyeSize * 0.1 * std::min(shape.width, 1.4 * shape.height);

    std::array<glm::dvec2, 2> offsets{};
    for (std::size_t side = 0; side < offsets.size(); ++side) {
        const double base = middle + (side == 0 ? -0.5 : 0.5) * apart;
        // The normal of a stretch of the underside does not jump at a corner, as that of a point
        // does.
        const double stretch = 0.3 * shape.width;
        const glm::dvec2 normal = directionOr(
            leftOf(underside.at(base + stretch) - underside.at(base - stretch)), {0.0, 1.0});
        offsets.at(side) =
            underside.at(base) + normal * (slime.eyes.height * shape.height) - detail.foot;

        Polygon& path = detail.eyePaths.at(side) =
            underside.between(std::min(middle, base), std::max(middle, base)).points;
        if (side == 0) {
            std::ranges::reverse(path);
        }
    }

    // In a hollow the normals meet, and the eyes must not.
    const glm::dvec2 across =
        directionOr(underside.points.back() - underside.points.front(), {1.0, 0.0});
    const double lack = std::max(0.0, 0.7 * apart - glm::dot(offsets[1] - offsets[0], across));
    offsets[0] -= 0.5 * lack * across;
    offsets[1] += 0.5 * lack * across;

    const double fraction = easeFraction(slime.world.tickSeconds(), glideTime);
    for (std::size_t side = 0; side < offsets.size(); ++side) {
        glm::dvec2& offset = offsets.at(side);
        offset = glm::mix(m_offsets ? m_offsets->at(side) : offset, offset, fraction);
        detail.eyePaths.at(side).push_back(
            keptInside(detail.foot + offset, outline, 1.3 * detail.eyeRadius));
    }
    m_offsets = offsets;

    // Where the body is too thin for them, they squint.
    for (std::size_t side = 0; side < offsets.size(); ++side) {
        const double depth = -nearestEdge(outline, detail.eye(side)).distance;
        detail.eyeRadius = std::clamp(depth, 0.0, detail.eyeRadius);
    }
}

} // namespace slimewright
