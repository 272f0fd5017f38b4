#pragma once

#include "widgets/render/hud/hud_canvas.h"

namespace slimewright {

/// The width of all that stacks down the right edge, in the canvas's units.
inline constexpr double hudColumnWidth = 240.0;

/// The carousel, the tracker and the pop-ups. The pop-ups move elsewhere if they would cover what
/// must stay in sight.
void paintHudColumn(const HudCanvas& canvas, const Hud& state, const QList<QRectF>& inSight);

bool isTrackedRequesterNear(const Hud& state);

/// Whether Track would collapse the tracker, as against tracking a request.
bool wouldTrackFold(const Hud& state);

/// One need with how much of it is held, as the tracker and the pause menu show it. Gives the
/// height that `heightOfNeed` does.
double paintNeed(const HudCanvas& canvas, const QPointF& corner, double width, const HudNeed& need);
double heightOfNeed(const HudNeed& need);

} // namespace slimewright
