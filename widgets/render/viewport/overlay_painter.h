#pragma once

#include "widgets/render/viewport/projection.h"
#include "widgets/render/viewport/scene.h"

class QPainter;

namespace slimewright {

/// Paints the scene's overlays over its picture. They show through everything,
/// and each has a shape of its own as well as a colour.
void paintOverlays(QPainter& painter, const Scene& scene, const Projection& projection);

} // namespace slimewright
