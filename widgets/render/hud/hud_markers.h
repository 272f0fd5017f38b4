#pragma once

#include "widgets/render/hud/hud_canvas.h"

#include <glm/vec3.hpp>

#include <optional>

namespace slimewright {

/// How the world is seen.
struct HudSight {
    /// To the view's pixels. Nothing for a place behind the camera.
    std::function<std::optional<QPointF>(const glm::dvec3&)> project;
    glm::dvec3 slime{0.0};    ///< Its middle.
    double slimeRadius = 0.5; ///< m
    double seconds = 0.0;
};

/// What nothing should cover, in the canvas's units: the slime, and the face of whoever is
/// speaking.
QList<QRectF> areasInSight(const HudCanvas& canvas, const Hud& state, const HudSight& sight);

/// What belongs to places in the world: the arrows round the slime, and what a requester says.
/// Gives the area of the speech bubble, which is empty if there is none.
QRectF paintHudMarkers(const HudCanvas& canvas, const Hud& state, const HudSight& sight);

} // namespace slimewright
