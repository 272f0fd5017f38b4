#pragma once

#include "widgets/render/game/gamepad.h"
#include "widgets/render/game/held_keys.h"
#include "widgets/render/hud/hud_painter.h"

#include <slimewright/drawing.h>
#include <slimewright/dungeon_hud.h>

#include <QRectF>

class QWidget;

namespace slimewright {

// What the player of a dungeon presses, and is shown.

/// One tick of the keys and the gamepad.
Input takeDungeonInput(HeldKeys& keys, const Gamepad::State& pad);

/// Those that do something just now.
QList<KeyHint> dungeonHintsFor(const DungeonHud& state, const HeldKeys& keys, bool hasGamepad);

/// The part of a view that the HUD leaves to the room.
QRectF roomAreaOf(const QRectF& view);

/// What to ask a room's drawing for, so that it fills the widget and keeps clear of the HUD.
DrawingSurface drawingSurfaceOf(const QWidget& widget);

/// The slime's size, the purse, the minimap, and a word on whatever needs one.
void paintDungeonHud(QPainter& painter, const QRectF& view, const DungeonHud& state,
                     bool hasGamepad);

} // namespace slimewright
