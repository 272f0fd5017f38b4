#pragma once

#include "physics/modes/stage/stage_simulation.h"
#include "widgets/render/stage/ground_painter.h"

namespace slimewright {

/// Paints a stage as its player sees it. The frame must be of that setup.
class StagePainter {
public:
    void paint(QPainter& painter, const PlaneView& view, const StageSetup& setup,
               const StageFrame& frame);

private:
    GroundPainter m_ground;
};

} // namespace slimewright
