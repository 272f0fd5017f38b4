#pragma once

#include "physics/bodies/capsule/capsule.h"
#include "physics/modes/level/camera_pose.h"
#include "physics/world/static_world.h"

namespace slimewright {

/// The player's camera. It only watches, so it runs at the rate of the display and not of the
/// ticks.
class FollowCamera {
public:
    /// Goes straight to its place behind the capsule. The player's zoom and tilt stay.
    void cutTo(const Capsule& capsule);

    /// The player's own adjustments: radians to the left and downward, and a factor on the
    /// distance.
    void turn(double yaw, double pitch);
    void zoom(double factor);

    void update(const Capsule& capsule, const SwarmSlime& slime, const StaticWorld& world,
                double seconds);

    [[nodiscard]] const CameraPose& pose() const { return m_pose; }

    /// The direction of a forward input, in radians.
    [[nodiscard]] double yaw() const { return m_yaw; }

private:
    CameraPose m_pose;
    glm::dvec3 m_followedFoot{0.0};
    double m_yaw = 0.0;
    double m_extraPitch = 0.0;
    double m_zoom = 1.0;
    double m_jumpFraction = 0.0;  ///< How far it has eased out for a jump.
    double m_clearFraction = 1.0; ///< How much of its distance the walls allow.
    double m_lift = 0.0;          ///< Radians that it has risen to see over a wall.
};

} // namespace slimewright
