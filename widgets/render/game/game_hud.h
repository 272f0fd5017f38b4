#pragma once

#include "model/project/project.h"
#include "widgets/render/hud/pause_menu.h"
#include "widgets/render/viewport/projection.h"
#include "widgets/render/viewport/scene.h"

namespace slimewright {

/// Whether the frame's level has any items or requests, and so a HUD.
bool hasQuests(const LevelFrame& frame);

HudButtons hudButtonsFor(bool hasGamepad);

/// The icons come from the pictures, which must outlast it.
HudArt hudArtOf(const Assets<Picture>& pictures, std::function<QImage(const ItemInfo& item)> hint);

/// The column on the right, with the pause menu or else with the markers in the world.
void paintGameHud(const HudCanvas& canvas, const Scene& scene, const Projection& projection,
                  PauseMenu& menu);

/// The ring round the slime while a jump is being charged.
void paintChargeMeter(QPainter& painter, const Scene& scene, const Projection& projection);

} // namespace slimewright
