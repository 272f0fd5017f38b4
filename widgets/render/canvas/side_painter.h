#pragma once

#include "model/geometry/ground.h"
#include "model/project/slimes/contour_slime.h"
#include "model/project/slimes/slime.h"
#include "physics/bodies/ring/ring_state.h"
#include "physics/bodies/side/body_pose.h"
#include "widgets/render/canvas/canvas.h"

namespace slimewright {

/// Draws slimes and what is round them, as they are seen from the side.
class SidePainter {
public:
    /// A spring that is this much longer or shorter than at rest has its full colour.
    static constexpr double fullStrain = 0.3;

    /// A ghost has no colour of its own.
    SidePainter(QPainter& painter, const Canvas& canvas, bool isGhost);

    /// Blue for stretched, and orange for squeezed.
    static QColor colourOfStrain(double strain);

    void paintSolid(const Polygon& corners) const;
    void paintGround(const Ground& ground) const;
    void paintHold(const glm::dvec2& place) const;
    void paintPebbles(const RingState& state) const;
    void paintRing(const RingState& state, const RingSlime& slime, bool showsSprings) const;
    void paintContour(const BodyPose& body, const ContourSlime& slime, bool showsInside) const;
    void paintSwarm(std::span<const glm::dvec2> spheres, const SwarmSlime& slime,
                    bool showsSpheres) const;

private:
    [[nodiscard]] QColor skinOf(const Colour& colour) const;
    void paintSprings(const RingState& state, const RingSlime& slime) const;
    void paintDiscs(const RingState& state, const RingSlime& slime) const;

    /// `size` is the slime's half width and half height now, and `eyeSize` its radius at rest, in
    /// m.
    void paintFace(const glm::dvec2& middle, const glm::dvec2& size, double eyeSize,
                   bool isDazed) const;

    QPainter& m_painter;
    const Canvas& m_canvas;
    bool m_isGhost;
};

} // namespace slimewright
