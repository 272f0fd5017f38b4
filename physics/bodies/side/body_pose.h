#pragma once

#include "model/field/overloaded.h"
#include "model/geometry/polygon.h"
#include "model/project/slimes/slime_state.h"

#include <array>
#include <variant>

namespace slimewright {

struct RingDetail {
    Polygon rest; ///< Where each segment would be, about the centre, if nothing pressed on it.
    glm::dvec2 centreDisc{0.0};
    double radius = 0.0; ///< m, as far as it has shrunk
};

/// One of the rays by which a contour slime finds the ground.
struct ContourRay {
    glm::dvec2 from{0.0};
    glm::dvec2 to{0.0};
    std::optional<glm::dvec2> normal; ///< Of what it hit, at its end.
};

struct ContourDetail {
    /// The outline begins with the underside. This has one for each piece of that, which tells
    /// whether it lies on the ground or bridges a gap. It has none while the slime is a blob.
    std::vector<bool> isSupported;
    glm::dvec2 foot{0.0}; ///< The middle of the underside.
    std::optional<glm::dvec2> anchor;
    std::vector<ContourRay> rays;

    /// Each runs from the foot along the underside, and then up to its eye.
    std::array<Polygon, 2> eyePaths;
    double eyeRadius = 0.0; ///< m
    double lean = 0.0;      ///< radians, anticlockwise
    double height = 0.0;    ///< m, of its sides
    bool isDigging = false;

    [[nodiscard]] glm::dvec2 eye(std::size_t side) const { return eyePaths.at(side).back(); }
};

/// The state of a slime in a few numbers.
struct SideMeasures {
    double speed = 0.0;  ///< m/s
    double height = 0.0; ///< m
    double area = 0.0;   ///< fraction of that at rest
    double energy = 0.0; ///< J, of its motion
    double force = 0.0;  ///< N with which it presses on what is under it
    double gap = 0.0; ///< Of a contour slime: from its supported underside to the ground, at most,
                      ///< as a fraction of its width.
    double stretch = 0.0; ///< How much longer than at rest its underside, or a ring's outline, is.
};

/// All that there is to show of a ring or a contour slime at one moment.
struct BodyPose {
    Polygon outline;   ///< What it collides by.
    double skin = 0.0; ///< m that it reaches beyond that
    glm::dvec2 centre{0.0};
    glm::dvec2 velocity{0.0};
    bool isFlipped = false;
    double uprightness = 1.0; ///< It goes to -1 in a moment, once gravity has flipped.
    SlimeState state = SlimeState::Idle;
    SideMeasures measures;
    std::variant<RingDetail, ContourDetail> detail;

    /// Moves every point of it.
    template <class Move>
    void moveBy(const Move& move)
    {
        const auto moveAll = [&](Polygon& points) {
            for (glm::dvec2& point : points) {
                point = move(point);
            }
        };
        moveAll(outline);
        centre = move(centre);
        const auto moveRing = [&](RingDetail& ring) { ring.centreDisc = move(ring.centreDisc); };
        const auto moveContour = [&](ContourDetail& contour) {
            contour.foot = move(contour.foot);
            contour.anchor = contour.anchor ? std::optional(move(*contour.anchor)) : std::nullopt;
            for (ContourRay& ray : contour.rays) {
                ray.normal = ray.normal ? std::optional(move(ray.to + *ray.normal) - move(ray.to))
                                        : std::nullopt;
                ray.from = move(ray.from);
                ray.to = move(ray.to);
            }
            for (Polygon& path : contour.eyePaths) {
                moveAll(path);
            }
        };
        std::visit(Overloaded{moveRing, moveContour}, detail);
    }
};

} // namespace slimewright
