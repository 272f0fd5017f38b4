#pragma once

#include "physics/modes/dungeon/dungeon_frame.h"
#include "physics/modes/dungeon/dungeon_setup.h"
#include "widgets/render/game/gamepad.h"
#include "widgets/render/game/held_keys.h"
#include "widgets/render/hud/hud_painter.h"

#include <QRectF>

namespace slimewright {

// What the player of a dungeon presses, and is shown.

/// One tick of the keys and the gamepad.
Input takeDungeonInput(HeldKeys& keys, const Gamepad::State& pad);

/// Those that do something just now.
QList<KeyHint> dungeonHintsFor(const DungeonFrame& frame, const HeldKeys& keys, bool hasGamepad);

/// The part of a view that the HUD leaves to the room.
QRectF roomAreaOf(const QRectF& view);

/// The slime's size, the purse, the minimap, and a word on whatever needs one.
void paintDungeonHud(QPainter& painter, const QRectF& view, const DungeonSetup& setup,
                     const DungeonFrame& frame, bool hasGamepad);

} // namespace slimewright
