#pragma once

#include "model/shape/shape_look.h"
#include "physics/bodies/side/body_pose.h"
#include "physics/modes/stage/art/plane_window.h"

namespace slimewright {

/// A ring in the shape that it wears, or a contour slime, with its face.
void drawBody(const Sketch& page, const PlaneWindow& view, const BodyPose& body,
              const ShapeLook& look, double seconds);

} // namespace slimewright
