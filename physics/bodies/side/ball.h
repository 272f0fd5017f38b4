#pragma once

#include "model/geometry/ground.h"

namespace slimewright {

/// Stands in for a ring or a contour slime while that climbs or clings, as the capsule does for a
/// swarm. It moves among some edges, which must outlive it.
class Ball {
public:
    struct Touch {
        double gap = 0.0;       ///< m. It is negative where the ball is in too deep.
        glm::dvec2 normal{0.0}; ///< From the edge's nearest point to the ball's centre.
        Edge edge;

        /// Whether it is over the edge itself, and not beyond a corner.
        [[nodiscard]] bool isOnFace() const { return glm::dot(normal, edge.normal()) > 0.9999; }
    };

    /// It may be this far, in m, into what it touches.
    static constexpr double slop = 1e-4;

    Ball(std::span<const Edge> edges, double radius);

    [[nodiscard]] std::span<const Edge> edges() const { return m_edges; }
    [[nodiscard]] double radius() const { return m_radius; }

    /// The nearest of the edges that are within the gap, and of which `isWanted(touch)` holds.
    template <class Test>
    [[nodiscard]] std::optional<Touch> nearest(const glm::dvec2& centre, double gap,
                                               const Test& isWanted) const
    {
        std::optional<Touch> found;
        for (const Edge& edge : m_edges) {
            const Touch touch = touchOf(edge, centre);
            if (touch.gap < (found ? found->gap : gap) && isWanted(touch)) {
                found = touch;
            }
        }
        return found;
    }

    /// The edge that it is deepest in, if it is in any.
    [[nodiscard]] std::optional<Touch> overlap(const glm::dvec2& centre) const;

    /// A place close by at which it is in nothing, if there is room.
    [[nodiscard]] std::optional<glm::dvec2> cleared(glm::dvec2 centre) const;

    /// Where it gets to by going that way, along whatever it meets.
    [[nodiscard]] glm::dvec2 slid(glm::dvec2 centre, const glm::dvec2& way) const;

    [[nodiscard]] bool sees(const glm::dvec2& centre, const glm::dvec2& point) const;

private:
    [[nodiscard]] Touch touchOf(const Edge& edge, const glm::dvec2& centre) const;

    std::span<const Edge> m_edges;
    double m_radius;
};

} // namespace slimewright
