#pragma once

#include "model/project/level.h"
#include "physics/modes/stage/art/patterns.h"

namespace slimewright {

/// Fills the view with what is far behind a stage: sky, clouds and hills, or a laboratory's wall.
void drawBackdrop(const Sketch& page, const PlaneWindow& view, const StageSettings& settings,
                  double seconds, Patterns& patterns);

} // namespace slimewright
