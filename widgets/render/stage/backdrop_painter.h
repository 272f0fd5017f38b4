#pragma once

#include "model/project/level.h"
#include "widgets/render/stage/plane_view.h"

#include <QPainter>

namespace slimewright {

/// Fills the view with what is far behind a stage: sky, clouds and hills, or a laboratory's wall.
void paintBackdrop(QPainter& painter, const PlaneView& view, const StageSettings& settings,
                   double seconds);

} // namespace slimewright
