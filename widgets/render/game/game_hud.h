#pragma once

#include "widgets/render/hud/pause_menu.h"

namespace slimewright {

class Projection;
struct Scene;

HudButtons hudButtonsFor(bool hasGamepad);

/// The column on the right, with the pause menu or else with the markers in the world. The scene
/// must have quests.
void paintGameHud(const HudCanvas& canvas, const Scene& scene, const Projection& projection,
                  PauseMenu& menu);

/// The ring around the slime while a jump is being charged.
void paintChargeMeter(QPainter& painter, const Scene& scene, const Projection& projection);

} // namespace slimewright
