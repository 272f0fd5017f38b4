#pragma once

#include "widgets/game/held_keys.h"
#include "widgets/session/play_session.h"
#include "widgets/tools/level_pointer.h"
#include "widgets/viewport/projection.h"
#include "widgets/viewport/scene.h"

class QPainter;

namespace slimewright {

/// Paints what the editor shows over the game: the state, the keys, notices and the charge meter.
struct PlayHud {
    const PlaySession& session;
    const HeldKeys& keys;
    const LevelPointer* pointer = nullptr; ///< Null unless the level can be edited.
    bool isPlacing = false;
    bool hasFocus = false;
    bool hasGamepad = false;
    bool hasErrands = false; ///< The level has items or requests.

    void paint(QPainter& painter, const QRectF& view, const Scene& scene,
               const Projection& projection) const;
};

} // namespace slimewright
