#pragma once

#include "model/geometry/ground.h"

#include <array>

namespace slimewright {

/// The form of a contour slime that has no track to lie on, because it climbs or clings. Rays go
/// out from its centre and end at whatever they hit, so it fits any corner, and it swells elsewhere
/// to keep its area.
class ContourBlob {
public:
    /// It begins with that outline, which must go round the centre.
    ContourBlob(const Polygon& outline, const glm::dvec2& centre);

    /// Goes that fraction of the way to the wanted outline, as far as the edges leave room for it.
    void flow(const glm::dvec2& centre, const Polygon& wanted, double area,
              std::span<const Edge> edges, double fraction);

    /// It must be given the edges that it last flowed among.
    [[nodiscard]] Polygon outline(std::span<const Edge> edges) const;

private:
    static constexpr std::size_t rays = 64;
    using Lengths = std::array<double, rays>;

    static const std::array<glm::dvec2, rays>& directions();
    static Lengths lengthsOf(const Polygon& outline, const glm::dvec2& centre);

    glm::dvec2 m_centre;
    Lengths m_lengths;
};

} // namespace slimewright
