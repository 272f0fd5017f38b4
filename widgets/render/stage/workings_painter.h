#pragma once

#include "physics/bodies/side/body_pose.h"
#include "widgets/render/stage/plane_view.h"

#include <QPainter>

namespace slimewright {

/// What the slime works by. For a contour slime that is its collider, anchor, rays, normals and eye
/// paths, and for a ring its segments and the outline that it springs to.
void paintBodysInside(QPainter& painter, const PlaneView& view, const BodyPose& body);

/// Says which colour and mark is which, in a column down from that corner.
void paintKeyToInside(QPainter& painter, const QPointF& corner, const BodyPose& body);

} // namespace slimewright
