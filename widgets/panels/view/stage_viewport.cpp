#include "widgets/panels/view/stage_viewport.h"

#include "model/geometry/stage_shapes.h"
#include "physics/modes/stage/stage_hud.h"
#include "widgets/controls/basic/actions.h"
#include "widgets/controls/basic/smooth_painting.h"
#include "widgets/controls/theme/theme.h"
#include "widgets/editing/play/play_frames.h"
#include "widgets/editing/tools/level_painter.h"
#include "widgets/panels/view/play_hud.h"
#include "widgets/panels/view/stage_guides.h"
#include "widgets/panels/view/tool_strip.h"
#include "widgets/render/game/stage_controls.h"
#include "widgets/render/stage/workings_painter.h"

#include <QAction>
#include <QToolBar>

namespace slimewright {

StageViewport::StageViewport(Document& document, PlayController& play, ToolSettings& tools)
    : m_document(document)
    , m_play(play)
    , m_tools(tools)
    , m_toolStrip(addToolStripTo(*this, tools.actions()))
    , m_showInside(makeAction(this, "contacts", "Inside the Slime", QKeySequence("8")))
{
    setAccessibleName("Stage");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 160);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setAcceptDrops(true);

    m_showInside->setCheckable(true);
    m_showInside->setPriority(QAction::HighPriority);
    m_showInside->setToolTip(
        "Its collider, and a contour slime's anchor, rays, normals and eye paths (8)");
    addAction(m_showInside);
    connect(m_showInside, &QAction::toggled, this, [this] { update(); });

    connect(&play, &PlayController::restarted, this, [this] {
        m_follower.cut();
        m_keys.takeStageInput();
        followStage();
    });
    connect(&play, &PlayController::respawned, this, [this] { m_follower.cut(); });
    connect(&play, &PlayController::advanced, this, &StageViewport::followPlay);
    connect(&play, &PlayController::statusChanged, this, [this] {
        if (!canEdit()) {
            m_pointer.leave();
        }
        m_toolStrip->setVisible(canEdit());
        update();
    });
    connect(&tools, &ToolSettings::changed, this, [this] {
        if (m_tools.armed() && isVisible()) {
            setFocus();
        }
        update();
    });
    connect(&document, &Document::changed, this, &StageViewport::followStage);
    connect(&document, &Document::selectionChanged, this, &StageViewport::followStage);
    connect(&document, &Document::problemsChanged, this, [this] { update(); });
    connect(&document, &Document::revealWanted, this, [this] {
        if (m_document.selection().isObject()) {
            frameSelection();
        }
    });

    followStage();
}

Input StageViewport::takeInput()
{
    return takeStageInput(m_keys, m_gamepad.read(),
                          hudOf(*setup(), smoothFrame<StageFrame>(m_play)));
}

const StageSetup* StageViewport::setup() const
{
    const auto* stage = simulationOf<StageSimulation>(m_play);
    return stage != nullptr ? &stage->setup() : nullptr;
}

void StageViewport::frameSelection()
{
    if (setup() == nullptr) {
        return;
    }
    const Level& stage = *m_document.currentLevel();
    Ids ids = withContents(stage, m_document.selectedObjects());
    if (ids.empty() && m_play.isPlaying()) {
        m_playCamera.zoom = 1.0;
        m_follower.cut();
        followPlay(0.0);
        return;
    }
    m_play.stop();
    // A wire has no place but that of its ends.
    for (const LevelObject& object : objectsWith(stage, m_document.selectedObjects())) {
        if (const auto* wire = std::get_if<Wire>(&object.shape)) {
            ids.insert({object.parent, wire->target});
        }
    }
    Extent framed = extentOf(ids.empty() ? stage : Level{.objects = objectsWith(stage, ids)});
    for (const Problem& problem : m_document.problems()) {
        if (problem.spot && problem.address == m_document.selection()) {
            framed = framed.with({*problem.spot, *problem.spot});
        }
    }
    framed = framed.grownBy(1.5);
    const double scale = PlaneView::showing({}, framed.size(), size()).window.scale;
    m_editCamera = {framed.middle(),
                    std::min(1.0, m_editCamera.zoom * scale / view().window.scale)};
    update();
}

void StageViewport::playFromHere()
{
    if (setup() == nullptr) {
        return;
    }
    // From inside the ground, it begins on top of that.
    glm::dvec2 foot = view().toWorld(m_mousePlace.value_or(rect().center()));
    for (int step = 0; step < 400 && m_scene.ground().isSolidAt(foot); ++step) {
        foot.y += 0.1;
    }
    m_play.playFrom({.foot = {foot, 0.0}});
    setFocus();
}

PlaneView StageViewport::view() const
{
    const Camera& own = m_play.isPlaying() ? m_playCamera : m_editCamera;
    return PlaneView::showing(own.centre, StageCamera::size / own.zoom, size());
}

Projection StageViewport::projection() const
{
    const PlaneWindow plane = view().window;
    CameraPose pose{.target = {plane.centre, 0.0}, .isOrthographic = true};
    const double distance =
        0.5 * height() / plane.scale / std::tan(0.5 * glm::radians(pose.fieldOfView));
    pose.eye = {plane.centre, distance};
    return {pose, size()};
}

void StageViewport::followStage()
{
    const Level* level = m_document.currentLevel();
    const bool isStage = level != nullptr && level->isStage;
    const Level none{.isStage = true};
    m_scene.follow(isStage ? *level : none, m_document.project(), false);

    if (const std::string key = m_document.current(AssetKind::Level);
        isStage && std::exchange(m_stage, key) != key) {
        const glm::dvec2 start =
            level->start() != nullptr ? placeOf(*level->start()) : glm::dvec2(0.0);
        m_editCamera = {start + glm::dvec2(6.5, 2.0), 0.7};
    }
    update();
}

void StageViewport::followPlay(double gameSeconds)
{
    if (!m_play.isPlaying() || setup() == nullptr) {
        return;
    }
    // While paused it stays where the user has put it, until another moment is shown.
    const bool hasJumped =
        std::exchange(m_followedTick, m_play.shownTick()) != m_play.shownTick() &&
        gameSeconds == 0.0;
    if (hasJumped) {
        m_follower.cut();
    }
    if (hasJumped || gameSeconds > 0.0 || !m_play.isPaused()) {
        const BodyPose body = smoothFrame<StageFrame>(m_play).body;
        const glm::dvec2 lead = m_follower.update(body, gameSeconds) - body.centre;
        m_playCamera.centre = body.centre + lead / std::max(m_playCamera.zoom, 1.0);
    }
    update();
}

void StageViewport::paintEvent(QPaintEvent* /*event*/)
{
    if (setup() == nullptr) {
        QPainter(this).fillRect(rect(), themeColours().field);
        return;
    }
    const auto frame = smoothFrame<StageFrame>(m_play);
    const PlaneView plane = view();
    paintSmoothly(*this, [&](QPainter& painter) {
        m_painter.paint(painter, m_art.drawingOf(plane.window, *setup(), frame));
        if (m_showInside->isChecked() && !frame.secondsDead) {
            painter.save();
            painter.setRenderHint(QPainter::Antialiasing);
            paintBodysInside(painter, plane, frame.body);
            painter.restore();
        }
        if (canEdit()) {
            const Projection same = projection();
            if (showsGuides()) {
                StageGuides{painter,           plane, same, m_document, m_scene, m_pointer,
                            frame.world.ground}
                    .paint(m_mousePlace);
            }
            LevelPainter{painter, same, m_document, m_scene, m_pointer.level()}.paint(
                m_mousePlace.value_or(QPointF()));
        }
        paintHud(painter, *setup(), frame);
    });
    emit pictureShown();
}

void StageViewport::paintHud(QPainter& painter, const StageSetup& setup,
                             const StageFrame& frame) const
{
    const QRectF area = rect().adjusted(10, 10, -10, -10);
    const StageHud state = hudOf(setup, frame);
    const QPointF below = paintStatus(painter, area, m_play,
                                      m_play.isPlaying() ? labelOf(frame.body.state) : "Editing",
                                      colourOf(frame.body.state));
    if (m_showInside->isChecked() && !m_play.notice()) {
        painter.setRenderHint(QPainter::Antialiasing);
        paintKeyToInside(painter, below, frame.body);
    }
    if (m_play.isPlaying()) {
        const int top = canEdit() ? m_toolStrip->geometry().bottom() : 0;
        paintStageHud(painter, rect().adjusted(0, top, 0, 0), state);
    }
    paintKeyHints(painter, area, hintsFor(state));
}

/// A paused replay can be edited, but is mostly looked at, so its guides wait for work to begin.
bool StageViewport::showsGuides() const
{
    const bool isInReplay = m_play.isPlaying() && m_play.source().kind == PlaySource::Kind::Replay;
    return !isInReplay || m_tools.armed() || !m_document.selectedObjects().empty() ||
           m_pointer.isBusy() || !m_pointer.hoveredPlug().empty();
}

QList<KeyHint> StageViewport::hintsFor(const StageHud& state) const
{
    if (canEdit() && m_pointer.brush() != nullptr) {
        return {hint("Drag", m_pointer.brush()->raises ? "Raise" : "Dig"),
                hint("Shift+wheel", "Brush size"), hint("Esc", "Done")};
    }
    if (canEdit()) {
        return hintsForTask(m_pointer.level(), m_tools.armed().has_value(), m_play)
            .value_or(QList{hint("F5", m_play.isPlaying() ? "Carry on" : "Play"),
                            hint("Click", "Select"), hint("Right-drag", "Pan"),
                            hint("Wheel", "Zoom"), hint("F", "Frame")});
    }
    if (m_play.source().kind == PlaySource::Kind::Replay) {
        return {hint("F6", "Pause"), hint("F8", "Restart"), hint("Wheel", "Zoom"),
                hint("Esc", "Stop")};
    }
    if (!hasFocus() && !m_gamepad.isConnected()) {
        return {hint("F5", "or a click here steers the slime")};
    }
    return stageHintsFor(state, m_keys, m_gamepad.isConnected()) << hint("Esc", "Stop");
}

} // namespace slimewright
