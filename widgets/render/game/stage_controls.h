#pragma once

#include "physics/modes/stage/stage_simulation.h"
#include "widgets/render/game/gamepad.h"
#include "widgets/render/game/held_keys.h"
#include "widgets/render/hud/hud_painter.h"

namespace slimewright {

// What the player of a stage presses, and is shown.

/// One tick of the keys and the gamepad, without what that body cannot do.
Input takeStageInput(HeldKeys& keys, const Gamepad::State& pad, Body body);

QList<KeyHint> stageHintsFor(const Slime& slime, const HeldKeys& keys, bool hasGamepad);

/// The clock and the count of deaths at the top right of the area, and the result once the exit is
/// reached.
void paintStageHud(QPainter& painter, const QRectF& area, const StageFrame& frame);

} // namespace slimewright
