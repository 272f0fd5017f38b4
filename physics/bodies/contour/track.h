#pragma once

#include "model/geometry/ground.h"
#include "model/project/slimes/contour_slime.h"
#include "physics/bodies/side/body_pose.h"

namespace slimewright {

/// A line from left to right, measured along its length.
struct Track {
    struct Piece {
        bool isSupported = false; ///< It lies on a surface, and does not bridge a gap.
        int block = -1;           ///< What that surface is of, as for an Edge.
        bool isSoft = false;
    };

    Polygon points;
    std::vector<Piece> pieces; ///< One fewer.

    /// What stops it at its left end and at its right, if anything does.
    std::array<std::optional<Edge>, 2> walls;

    /// A level line of that length and so many pieces, in the air.
    static Track levelAt(const glm::dvec2& middle, double length, int count);

    [[nodiscard]] double length() const;
    [[nodiscard]] glm::dvec2 at(double distance) const;
    [[nodiscard]] double distanceNearest(const glm::dvec2& point) const;
    [[nodiscard]] Track between(double from, double to) const;
};

/// Finds where a contour slime's underside can lie. Y is up.
class GroundFinder {
public:
    /// It adds each ray that it casts to the list.
    GroundFinder(std::span<const Edge> edges, const ContourSlime& slime,
                 std::vector<ContourRay>& rays);

    /// The highest hit of rays that go down through the underside, and that far below it.
    std::optional<EdgeHit> anchorUnder(const Track& underside, double depth);

    /// Works outward from the anchor until it spans those two values of X, or meets a wall. Each
    /// ray is cast against the normal of the hit before. After a miss it carries on along the
    /// tangent.
    Track trackFrom(const EdgeHit& anchor, double left, double right);

private:
    [[nodiscard]] bool isWalkable(const Edge& edge) const;
    std::optional<EdgeHit> castFor(const glm::dvec2& from, const glm::dvec2& to);
    Track follow(const EdgeHit& anchor, double side, double limit);
    std::optional<EdgeHit> groundAt(const glm::dvec2& ahead, const glm::dvec2& normal,
                                    double behind, double side);
    std::optional<EdgeHit> topOfStep(const glm::dvec2& foot, double side);

    std::span<const Edge> m_edges;
    const ContourSlime& m_slime;
    std::vector<ContourRay>& m_rays;
    double m_steepness; ///< The most rise for a unit of run.
};

} // namespace slimewright
