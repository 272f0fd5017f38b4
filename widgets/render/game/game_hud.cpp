#include "widgets/render/game/game_hud.h"

#include "physics/bodies/swarm/swarm_measures.h"
#include "physics/modes/level/frame_contents.h"
#include "physics/modes/quests/quest_state.h"
#include "widgets/controls/basic/item_images.h"
#include "widgets/render/hud/hud_column.h"
#include "widgets/render/hud/hud_markers.h"
#include "widgets/render/hud/hud_painter.h"

namespace slimewright {

bool hasQuests(const LevelFrame& frame)
{
    const QuestState* state = frame.quests.get();
    return state != nullptr && (!state->items.empty() || !state->catalogue->requests.empty());
}

HudButtons hudButtonsFor(bool hasGamepad)
{
    return hasGamepad ? HudButtons{"LB", "RB", "B", "R3", "Back", "Y", "Start"} : HudButtons{};
}

HudArt hudArtOf(const Assets<Picture>& pictures, std::function<QImage(const ItemInfo& item)> hint)
{
    return {[&pictures](const ItemInfo& item, int side) { return imageOf(item, pictures, side); },
            std::move(hint)};
}

void paintGameHud(const HudCanvas& canvas, const Scene& scene, const Projection& projection,
                  PauseMenu& menu)
{
    const Hud state = hudOf(scene.frame);
    if (state.isPaused) {
        menu.paint(canvas, state);
    } else {
        paintHudMarkers(canvas, state,
                        {[&](const glm::dvec3& place) { return projection.project(place); },
                         centreOf(scene.frame.spheres), scene.slime.spheres.heapRadius(),
                         scene.frame.seconds});
    }
    paintHudColumn(canvas, state);
}

void paintChargeMeter(QPainter& painter, const Scene& scene, const Projection& projection)
{
    const double charge = scene.frame.capsule.charge;
    const glm::dvec3 centre = centreOf(scene.frame.spheres);
    const std::optional<QPointF> place = projection.project(centre);
    if (charge > 0.0 && place) {
        const double radius = std::clamp(
            1.75 * scene.slime.spheres.heapRadius() * projection.scaleAt(centre), 30.0, 220.0);
        paintChargeMeter(painter, *place, radius, charge, scene.slime.jump.heightAt(charge));
    }
}

} // namespace slimewright
