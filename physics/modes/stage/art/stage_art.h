#pragma once

#include "physics/modes/stage/art/ground_art.h"
#include "physics/modes/stage/stage_simulation.h"

namespace slimewright {

/// Draws a stage as its player sees it. The frame must be of that setup.
class StageArt {
public:
    Drawing drawingOf(const PlaneWindow& view, const StageSetup& setup, const StageFrame& frame);

private:
    GroundArt m_ground;
    Patterns m_patterns;
};

} // namespace slimewright
