#pragma once

#include "widgets/render/game/gamepad.h"
#include "widgets/render/game/held_keys.h"
#include "widgets/render/hud/hud_painter.h"

#include <slimewright/stage_hud.h>

namespace slimewright {

// What the player of a stage presses, and is shown.

/// One tick of the keys and the gamepad, without what the slime cannot do.
Input takeStageInput(HeldKeys& keys, const Gamepad::State& pad, const StageHud& state);

QList<KeyHint> stageHintsFor(const StageHud& state, const HeldKeys& keys, bool hasGamepad);

/// The clock and the count of deaths at the top right of the area, and the result once the exit is
/// reached.
void paintStageHud(QPainter& painter, const QRectF& area, const StageHud& state);

} // namespace slimewright
