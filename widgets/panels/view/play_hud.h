#pragma once

#include "widgets/editing/tools/level_pointer.h"
#include "widgets/render/game/held_keys.h"
#include "widgets/render/hud/hud_painter.h"
#include "widgets/render/viewport/projection.h"
#include "widgets/render/viewport/scene.h"

class QPainter;
#include "widgets/editing/play/play_controller.h"

namespace slimewright {

/// Paints what the editor shows over the game: the state, the keys, notices and the charge meter.
struct PlayHud {
    const PlayController& play;
    const HeldKeys& keys;
    const LevelPointer* pointer = nullptr; ///< Null unless the level can be edited.
    bool isPlacing = false;
    bool hasFocus = false;
    bool hasGamepad = false;
    bool hasQuests = false; ///< The level has items or requests.

    void paint(QPainter& painter, const QRectF& view, const Scene& scene,
               const Projection& projection) const;
};

KeyHint hint(const QString& key, const QString& meaning);

/// Those for a drag, a placing or a spline, if one is under way.
std::optional<QList<KeyHint>> hintsForTask(const LevelPointer& pointer, bool isPlacing,
                                           const PlayController& play);

/// The state, the modes of play and any notice, down from the top left. Gives the corner that is
/// free below the modes.
QPointF paintStatus(QPainter& painter, const QRectF& area, const PlayController& play,
                    const QString& state, const QColor& colour);

} // namespace slimewright
