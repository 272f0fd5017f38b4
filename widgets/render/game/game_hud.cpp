#include "widgets/render/game/game_hud.h"

#include "widgets/render/game/key_positions.h"
#include "widgets/render/hud/hud_column.h"
#include "widgets/render/hud/hud_markers.h"
#include "widgets/render/hud/hud_painter.h"
#include "widgets/render/viewport/projection.h"
#include "widgets/render/viewport/scene.h"

namespace slimewright {

HudButtons hudButtonsFor(bool hasGamepad)
{
    return hasGamepad ? HudButtons{"LB", "RB", "B", "R3", "Back", "Y", "Start"}
                      : HudButtons{capOf('Z'), capOf('X'), capOf('C'), capOf('V'),
                                   capOf('T'), capOf('R'), "Tab"};
}

void paintGameHud(const HudCanvas& canvas, const Scene& scene, const Projection& projection,
                  PauseMenu& menu)
{
    const Hud& state = scene.quests->hud;
    QList<QRectF> inSight;
    if (state.isPaused) {
        menu.paint(canvas, state);
    } else {
        const HudSight sight{[&](const glm::dvec3& place) { return projection.project(place); },
                             fromPublic(scene.slime.centre), scene.slime.look.bodyRadius,
                             scene.seconds};
        inSight = areasInSight(canvas, state, sight);
        inSight.append(paintHudMarkers(canvas, state, sight));
    }
    paintHudColumn(canvas, state, inSight);
}

void paintChargeMeter(QPainter& painter, const Scene& scene, const Projection& projection)
{
    const double charge = scene.slime.charge;
    const glm::dvec3 centre = fromPublic(scene.slime.centre);
    const std::optional<QPointF> place = projection.project(centre);
    if (charge > 0.0 && place) {
        const double radius = std::clamp(
            1.75 * scene.slime.look.bodyRadius * projection.scaleAt(centre), 30.0, 220.0);
        paintChargeMeter(painter, *place, radius, charge, scene.slime.jumpHeight);
    }
}

} // namespace slimewright
