#include "physics/reach/project_reach.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/editing/play/play_frames.h"
#include "widgets/panels/view/play_view.h"
#include "widgets/panels/view/reach_painter.h"

#include <QToolBar>

namespace slimewright {

// What the view shows of reach.

void PlayView::addReachOverlay()
{
    m_reachAction = addOverlay("Reach", &Overlays::reach,
                               "where the slime can get to, the route to the selected goal, and "
                               "what fits through each gap.");
    connect(m_reachAction, &QAction::toggled, &m_reach, &ReachWatcher::setSurfacesWanted);
    connect(&m_reach, &ReachWatcher::changed, this, [this] {
        if (m_overlays.reach) {
            showSceneIfStill();
        }
    });
}

/// A scenario brings a level of its own.
const reach::LevelReach* PlayView::reachOnShow() const
{
    const bool isShown = m_overlays.reach && m_play.levelOnShow() == m_document.currentLevel();
    return isShown ? m_reach.current() : nullptr;
}

std::vector<const reach::Finding*> PlayView::selectedFindings() const
{
    const reach::LevelReach* found = reachOnShow();
    return found != nullptr ? reach::findingsAt(*found, m_document.selection())
                            : std::vector<const reach::Finding*>();
}

std::optional<Bounds> PlayView::boundsOfSelectedRoutes() const
{
    std::optional<Bounds> bounds;
    for (const reach::Finding* finding : selectedFindings()) {
        for (const glm::dvec3& place : finding->places()) {
            bounds = bounds.value_or(Bounds::around(place)).with(Bounds::around(place));
        }
    }
    return bounds;
}

void PlayView::paintReach(QPainter& painter, const Projection& projection) const
{
    const reach::LevelReach* found = reachOnShow();
    ReachPainter reachPainter(painter, projection);
    // In play, even paused, the key and the gaps would lie over the HUD.
    const bool hasRoom = canEdit() && !showsQuests();
    if (hasRoom && (found != nullptr || !m_reach.isCurrentFresh())) {
        constexpr int margin = 10;
        const bool isDone = found != nullptr && m_reach.isCurrentFresh() && found->isProved;
        const QString doing = m_reach.isCurrentFresh() ? "Proving routes…" : "Updating…";
        reachPainter.paintKey(
            rect().adjusted(0, m_toolStrip->geometry().bottom() + margin, -margin, 0),
            isDone ? "Reach of " + toQt(m_document.currentSwarmKey()) : doing);
    }
    if (found == nullptr) {
        return;
    }
    if (const std::optional<Gizmo> gizmo = m_pointer.gizmo(); gizmo && canEdit()) {
        QRectF area;
        for (const Gizmo::Shape& shape : gizmo->shapes(projection)) {
            area |= shape.line.boundingRect() | shape.patch.boundingRect();
        }
        reachPainter.keepClear(area);
    }
    for (const reach::Finding* finding : selectedFindings()) {
        reachPainter.paintFinding(*finding);
    }
    reachPainter.paintLostGoals(*found);
    if (hasRoom) {
        reachPainter.paintGaps(*found, m_document.project().pictures);
    }
}

} // namespace slimewright
