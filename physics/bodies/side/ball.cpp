#include "physics/bodies/side/ball.h"

namespace slimewright {

Ball::Ball(std::span<const Edge> edges, double radius)
    : m_edges(edges)
    , m_radius(radius)
{
}

Ball::Touch Ball::touchOf(const Edge& edge, const glm::dvec2& centre) const
{
    const glm::dvec2 offset =
        centre - glm::mix(edge.from, edge.to, fractionNearest(edge.from, edge.to, centre));
    const double distance = glm::length(offset);
    return {distance - m_radius, distance > 0.0 ? offset / distance : edge.normal(), edge};
}

std::optional<Ball::Touch> Ball::overlap(const glm::dvec2& centre) const
{
    return nearest(centre, -slop, [](const Touch& /*touch*/) { return true; });
}

std::optional<glm::dvec2> Ball::cleared(glm::dvec2 centre) const
{
    constexpr int mostPushes = 24;
    for (int push = 0; push < mostPushes; ++push) {
        const std::optional<Touch> touch = overlap(centre);
        if (!touch) {
            return centre;
        }
        // An edge that has got past the centre would push it on into the solid.
        if (glm::dot(touch->normal, touch->edge.normal()) < -0.9999) {
            break;
        }
        centre -= touch->normal * touch->gap;
    }
    return std::nullopt;
}

glm::dvec2 Ball::slid(glm::dvec2 centre, const glm::dvec2& way) const
{
    const int strides = static_cast<int>(std::ceil(glm::length(way) / (0.25 * m_radius)));
    for (int stride = 0; stride < strides; ++stride) {
        const std::optional<glm::dvec2> next = cleared(centre + way / static_cast<double>(strides));
        if (!next) {
            break;
        }
        centre = *next;
    }
    return centre;
}

bool Ball::sees(const glm::dvec2& centre, const glm::dvec2& point) const
{
    // A point that lies in a surface is seen.
    const glm::dvec2 back = directionOr(centre - point, glm::dvec2(0.0)) * (10.0 * slop);
    return !castRay(m_edges, centre, point + back);
}

} // namespace slimewright
