#include "physics/bodies/contour/contour_outline.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <numbers>

namespace slimewright {
namespace {

double slopeOf(const glm::dvec2& from, const glm::dvec2& to)
{
    return angleBetween({1.0, 0.0}, to - from);
}

Polygon domeOf(const ContourShape& shape)
{
    constexpr int piecesToALine = 3;
    constexpr int piecesToACorner = 6;
    const glm::dvec2 size(shape.width, shape.height);
    const glm::dvec2 corner =
        std::max(shape.roundness, 0.01) * std::min(0.48 * size.x, 0.9 * size.y) / size;

    Polygon right;
    for (int piece = 1; piece < piecesToALine; ++piece) {
        right.emplace_back(1.0, (1.0 - corner.y) * piece / piecesToALine);
    }
    for (int piece = 0; piece <= piecesToACorner; ++piece) {
        right.push_back(1.0 - corner +
                        corner *
                            turned({1.0, 0.0}, 0.5 * std::numbers::pi * piece / piecesToACorner));
    }
    right.emplace_back(0.5 + 0.4 * (0.5 - corner.x), 1.0);
    Polygon dome = right;
    for (std::size_t count = right.size(); count > 0; --count) {
        dome.emplace_back(1.0 - right[count - 1].x, right[count - 1].y);
    }
    return dome;
}

} // namespace

Stance Stance::toward(const Stance& other, double fraction) const
{
    Stance mixed;
    for (const auto part : parts) {
        mixed.*part = std::lerp(this->*part, other.*part, fraction);
    }
    return mixed;
}

Stance stanceOver(const Track& underside, const ContourSlime& slime)
{
    const glm::dvec2& left = underside.points.front();
    const glm::dvec2& right = underside.points.back();
    const glm::dvec2 middle = underside.at(0.5 * underside.length());
    const double bend = slopeOf(left, middle) - slopeOf(middle, right);
    if (slime.shape.hasCurvedTop) {
        const double hump = cross(directionOr(right - left, {1.0, 0.0}), middle - left);
        return {.lean = slopeOf(left, right),
                .spread = std::clamp(0.35 * bend, -0.2, 0.55),
                .arch = hump * (hump > 0.0 ? 0.9 : 0.4)};
    }
    const double alike = glm::radians(slime.wobble.alike);
    return {.lean =
                slopeOf(left, right) * (1.0 - glm::smoothstep(0.5 * alike, alike, std::abs(bend)))};
}

OutlineMaker::OutlineMaker(const ContourShape& shape)
    : m_shape(shape)
    , m_dome(domeOf(shape))
{
    Polygon whole = {{0.0, 0.0}, {1.0, 0.0}};
    whole.insert(whole.end(), m_dome.begin(), m_dome.end());
    m_restArea = areaOf(whole) * shape.width * shape.height;
}

ContourOutline OutlineMaker::over(const Polygon& underside, const Stance& stance) const
{
    // A body that lay any nearer to its own underside would have to be very long.
    const double mostShear = glm::radians(65.0);
    const glm::dvec2& left = underside.front();
    const glm::dvec2& right = underside.back();
    const double slope = slopeOf(left, right);
    const double lean =
        std::clamp(stance.lean, std::min(0.0, slope - mostShear), std::max(0.0, slope + mostShear));
    const glm::dvec2 up = turned({0.0, 1.0}, lean);
    const glm::dvec2 leftSide = turned(up, stance.spread);
    const glm::dvec2 rightSide = turned(up, -stance.spread);

    ContourOutline outline{underside};
    const auto build = [&](double height) {
        outline.height = height;
        outline.points.resize(underside.size());
        for (const glm::dvec2& own : m_dome) {
            const double across = 2.0 * own.x - 1.0;
            const double swell =
                stance.bulge > 0.0 ? 4.0 * own.y * (1.0 - 0.8 * own.y) : 1.5 * own.y;
            outline.points.push_back(glm::mix(left + leftSide * (height * own.y),
                                              right + rightSide * (height * own.y), own.x) +
                                     up * (stance.arch * own.y * (1.0 - across * across)) +
                                     rightOf(up) * (stance.bulge * m_shape.width * across * swell));
        }
        return areaOf(outline.points);
    };

    // The area is all but linear in the height, so a few secant steps find it.
    double height = m_shape.height;
    for (int step = 0; step < 2; ++step) {
        const double area = build(height);
        const double growth =
            std::max((build(1.1 * height) - area) / (0.1 * height), 0.1 * m_shape.width);
        height = std::max(height + (m_restArea - area) / growth, 0.3 * m_shape.height);
    }
    double hump = 0.0;
    for (const glm::dvec2& point : underside) {
        hump = std::max(hump, cross(right - left, point - left) /
                                  std::max(cross(right - left, up), 1e-6));
    }
    build(std::max(height * (1.0 - stance.duck),
                   hump - std::max(stance.arch, 0.0) + 0.3 * m_shape.height));
    return outline;
}

} // namespace slimewright
