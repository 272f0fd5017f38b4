#pragma once

#include "widgets/play/held_keys.h"
#include "widgets/session/play_session.h"
#include "widgets/viewport/projection.h"
#include "widgets/viewport/scene.h"

class QPainter;

namespace slimewright {

/// Paints what the editor shows over the game: the state, the keys, notices and the charge meter.
struct PlayHud {
    const PlaySession& session;
    const HeldKeys& keys;
    bool hasFocus = false;

    void paint(QPainter& painter, const QRectF& view, const Scene& scene,
               const Projection& projection) const;
};

} // namespace slimewright
