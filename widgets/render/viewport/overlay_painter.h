#pragma once

#include "widgets/render/viewport/projection.h"
#include "widgets/render/viewport/workings.h"

class QPainter;

namespace slimewright {

/// Paints the overlays over a picture. They show through everything,
/// and each has a shape of its own as well as a colour.
void paintOverlays(QPainter& painter, const Workings& workings, const Projection& projection);

} // namespace slimewright
