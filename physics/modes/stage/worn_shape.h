#pragma once

#include "model/shape/face_layout.h"
#include "physics/bodies/side/body_pose.h"

namespace slimewright {

/// The shape that a ring wears, squashed as the ring is. It is in metres about the ring's centre,
/// and upright, so it must be mirrored if the pose's uprightness is negative.
ShapeLook wornBy(const BodyPose& ring, const ShapeLook& look);

/// The outline of either body as it is seen, in the stage's space, and the middle of each eye.
struct SeenBody {
    Polygon outline; ///< Anticlockwise.
    std::array<glm::dvec2, 2> eyes{};
    double eyeRadius = 0.0; ///< m
};

/// The look matters only to a ring.
SeenBody seenBodyOf(const BodyPose& pose, const ShapeLook& look);

} // namespace slimewright
