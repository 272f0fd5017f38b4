#pragma once

#include "widgets/editing/tools/level_scene.h"
#include "widgets/editing/tools/snapping.h"
#include "widgets/render/viewport/projection.h"

namespace slimewright {

// Placing and picking in the plane of a stage.

/// The point of that plane at a place in the picture.
glm::dvec2 pointOfStage(const Projection& projection, const QPointF& place);

/// The object, put at the point. A device that is near the ground is set down on it and, if it may
/// turn, lies against a slope, a wall or a ceiling.
LevelObject placedInStage(LevelObject object, const glm::dvec2& point, const Snapping& snapping,
                          const LevelScene& scene, bool mayTurn);

/// The line that a wire hangs in. It is empty unless both its ends are devices.
Polygon lineOfWire(const LevelObject& wire, const LevelScene& scene);

/// What is in front at that point, or within so many metres of it, unless it is locked.
const LevelScene::Entry* stageObjectAt(const LevelScene& scene, const glm::dvec2& point,
                                       double margin);

/// Whether there is any for a brush to work on.
bool hasSoftGround(const LevelScene& scene);

} // namespace slimewright
