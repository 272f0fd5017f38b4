#include "physics/reach/space/crossing.h"

#include <glm/mat2x2.hpp>

#include <algorithm>

namespace slimewright::reach {
namespace {

/// The level way to a place from the nearest part of an upright box or cylinder.
glm::dvec2 wayFromUpright(const Solid& solid, const glm::dvec2& place)
{
    const glm::dvec2 offset = place - planOf(solid.centre);
    if (solid.shape == Solid::Shape::Cylinder) {
        const double distance = glm::length(offset);
        return distance > solid.halfSize.x ? offset * (1.0 - solid.halfSize.x / distance)
                                           : glm::dvec2(0.0);
    }
    const glm::dmat2 axes(planOf(solid.axes[0]), planOf(solid.axes[2]));
    const glm::dvec2 own = offset * axes;
    return axes * (own - glm::clamp(own, -planOf(solid.halfSize), planOf(solid.halfSize)));
}

std::optional<Crossing> crossingOfUpright(const Solid& solid, const glm::dvec2& place,
                                          double radius)
{
    const glm::dvec2 beside = wayFromUpright(solid, place);
    const double squaredAbove = radius * radius - glm::dot(beside, beside);
    if (squaredAbove <= 0.0) {
        return std::nullopt;
    }
    const double above = beside == glm::dvec2(0.0) ? radius : std::sqrt(squaredAbove);
    const double half = solid.halfSize.y;
    return Crossing{solid.centre.y - half - above, solid.centre.y + half + above,
                    raisedTo(beside, above) / radius};
}

/// The highest that a ball on an upright line touches the edge. `best` has its centre's height.
void touchEdge(const glm::dvec3& from, const glm::dvec3& to, const glm::dvec2& place, double radius,
               std::optional<Crossing>& best)
{
    const glm::dvec2 run = planOf(to - from);
    const glm::dvec2 offset = place - planOf(from);
    const double squaredRun = glm::dot(run, run);
    double along = to.y > from.y ? 1.0 : 0.0;
    if (squaredRun > 1e-18) {
        // The edge's upright plane cuts the ball in a circle, which touches it where it is as
        // steep.
        const double aside = run.x * offset.y - run.y * offset.x;
        const double squaredCircle = radius * radius - aside * aside / squaredRun;
        if (squaredCircle <= 0.0) {
            return;
        }
        const double rise = to.y - from.y;
        const double uphill =
            rise * std::sqrt(squaredCircle / (squaredRun * (squaredRun + rise * rise)));
        along = std::clamp(glm::dot(offset, run) / squaredRun + uphill, 0.0, 1.0);
    }
    const glm::dvec2 beside = offset - run * along;
    const double squaredAbove = radius * radius - glm::dot(beside, beside);
    if (squaredAbove > 0.0) {
        const double above = std::sqrt(squaredAbove);
        if (const double high = glm::mix(from.y, to.y, along) + above; !best || high > best->high) {
            best = {0.0, high, raisedTo(beside, above) / radius};
        }
    }
}

/// Only the top of the crossing, with the place measured from the corners' origin.
std::optional<Crossing> touchFromAbove(const glm::dmat3& corners, const glm::dvec2& place,
                                       double radius)
{
    const glm::dvec3 across = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (across.y * across.y > 1e-12 * glm::dot(across, across)) {
        const double sense = across.y > 0.0 ? 1.0 : -1.0;
        const glm::dvec3 normal = sense * glm::normalize(across);
        const glm::dvec2 contact = place - radius * planOf(normal);
        const auto isInside = [&](int edge) {
            const glm::dvec2 run = planOf(corners[(edge + 1) % 3] - corners[edge]);
            const glm::dvec2 offset = contact - planOf(corners[edge]);
            return sense * (run.y * offset.x - run.x * offset.y) >= 0.0;
        };
        if (isInside(0) && isInside(1) && isInside(2)) {
            const double fall = glm::dot(contact - planOf(corners[0]), planOf(normal)) / normal.y;
            return Crossing{0.0, corners[0].y - fall + radius * normal.y, normal};
        }
    }
    std::optional<Crossing> best;
    for (int edge = 0; edge < 3; ++edge) {
        touchEdge(corners[edge], corners[(edge + 1) % 3], place, radius, best);
    }
    return best;
}

std::optional<Crossing> crossingOfTriangle(const Solid& solid, const glm::dvec2& place,
                                           double radius)
{
    const glm::dvec2 offset = place - planOf(solid.centre);
    glm::dmat3 corners = solid.axes;
    const std::optional<Crossing> top = touchFromAbove(corners, offset, radius);
    if (!top) {
        return std::nullopt;
    }
    for (int corner = 0; corner < 3; ++corner) {
        corners[corner].y = -corners[corner].y;
    }
    const std::optional<Crossing> bottom = touchFromAbove(corners, offset, radius);
    return Crossing{solid.centre.y + (bottom ? -bottom->high : top->high),
                    solid.centre.y + top->high, top->normal};
}

} // namespace

std::optional<Crossing> crossingOf(const Solid& solid, const glm::dvec2& place, double radius)
{
    if (isUpright(solid)) {
        return crossingOfUpright(solid, place, radius);
    }
    if (solid.shape == Solid::Shape::Triangle) {
        return crossingOfTriangle(solid, place, radius);
    }
    const Bounds around = solid.bounds().grownBy(1.01 * radius + 0.01);
    const glm::dvec3 rise = worldUp * around.size().y;
    const auto top = sweepBall(solid, raisedTo(place, around.high.y), -rise, radius);
    if (!top) {
        return std::nullopt;
    }
    const double high = around.high.y - top->fraction * rise.y;
    const auto bottom = sweepBall(solid, raisedTo(place, around.low.y), rise, radius);
    return Crossing{bottom ? around.low.y + bottom->fraction * rise.y : high, high, top->normal};
}

bool isCrossed(const Solid& solid, const glm::dvec2& place, double radius)
{
    if (isUpright(solid)) {
        const glm::dvec2 beside = wayFromUpright(solid, place);
        return glm::dot(beside, beside) < radius * radius;
    }
    if (solid.shape != Solid::Shape::Triangle) {
        return crossingOf(solid, place, radius).has_value();
    }
    const glm::dvec2 point = place - planOf(solid.centre);
    int turns = 0;
    for (int edge = 0; edge < 3; ++edge) {
        const glm::dvec2 from = planOf(solid.axes[edge]);
        const glm::dvec2 to = planOf(solid.axes[(edge + 1) % 3]);
        if (isWithin(from, to, point, radius)) {
            return true;
        }
        turns +=
            (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x) ? 1 : -1;
    }
    return std::abs(turns) == 3 && std::abs(normalOf(solid).y) > 1e-9;
}

bool isWithin(const glm::dvec2& from, const glm::dvec2& to, const glm::dvec2& place, double reach)
{
    const glm::dvec2 run = to - from;
    const double along = glm::dot(place - from, run) / std::max(glm::dot(run, run), 1e-18);
    const glm::dvec2 beside = place - from - run * std::clamp(along, 0.0, 1.0);
    return glm::dot(beside, beside) < reach * reach;
}

glm::dvec3 normalOf(const Solid& triangle)
{
    return directionOr(
        glm::cross(triangle.axes[1] - triangle.axes[0], triangle.axes[2] - triangle.axes[0]), {});
}

bool isUpright(const Solid& solid)
{
    const bool isPrism = solid.shape == Solid::Shape::Box || solid.shape == Solid::Shape::Cylinder;
    return isPrism && solid.axes[1].y > 1.0 - 1e-14;
}

} // namespace slimewright::reach
