#include "physics/errands/errand_state.h"
#include "physics/play/frame_contents.h"
#include "physics/swarm/swarm_measures.h"
#include "widgets/controls/item_images.h"
#include "widgets/controls/messages.h"
#include "widgets/hud/hud_column.h"
#include "widgets/hud/hud_markers.h"
#include "widgets/play/play_view.h"

#include <QToolBar>

namespace slimewright {

// What the view shows of items and requests.

bool PlayView::showsErrands(const Frame& frame) const
{
    const ErrandState* state = frame.errands.get();
    return m_session.isPlaying() && state != nullptr &&
           (!state->items.empty() || !state->catalogue->requests.empty());
}

void PlayView::paintGameHud(QPainter& painter, const Scene& scene, const Projection& projection)
{
    const HudArt art = {
        .icon = [this](const ItemInfo& item,
                       int side) { return imageOf(item, m_document.project().pictures, side); },
        .hint =
            [&](const ItemInfo& item) {
                const std::vector<HintView>& views = scene.frame.errands->catalogue->hintViews;
                const auto view = std::ranges::find(views, item.key, &HintView::item);
                return view == views.end() ? QImage() : m_hints.squareFrom(*view, scene);
            },
    };
    const HudButtons padButtons = {"LB", "RB", "B", "R3", "Back", "Y", "Start"};
    const QRect view =
        rect().adjusted(0, m_toolStrip->isVisible() ? m_toolStrip->geometry().bottom() : 0, 0, 0);
    const HudCanvas canvas(painter, view, art, m_gamepad.isConnected() ? padButtons : HudButtons{});
    const Hud state = hudOf(scene.frame);
    if (state.isPaused) {
        m_menu.paint(canvas, state);
    } else {
        paintHudMarkers(canvas, state,
                        {[&](const glm::dvec3& place) { return projection.project(place); },
                         centreOf(scene.frame.spheres), scene.slime.spheres.heapRadius(),
                         scene.frame.seconds});
    }
    paintHudColumn(canvas, state);
}

void PlayView::paintSelectedHint(QPainter& painter, const Scene& scene)
{
    const LevelObject* object = m_document.soleObject();
    if (object != nullptr && is<HintCamera>(*object)) {
        constexpr int aboveKeyHints = 70;
        const HintView view = hintViewOf(clampedToRanges(*object));
        paintHintPreview(painter, rect().adjusted(0, 0, -10, -aboveKeyHints),
                         m_hints.previewFrom(view, scene),
                         "Hint picture: " + toQt(titleAt(m_document.project(),
                                                         addressOf(TableKind::Items, view.item))));
    }
}

void PlayView::lookThrough(const LevelObject& hintCamera)
{
    if (!m_session.isEditing()) {
        m_session.stop();
    }
    m_cameras.free() = FreeCamera(poseOf(hintViewOf(clampedToRanges(hintCamera))));
    followStatus();
    showScene(0.0);
}

} // namespace slimewright
