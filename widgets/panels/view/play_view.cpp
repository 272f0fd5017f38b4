#include "widgets/panels/view/play_view.h"

#include "physics/modes/level/frame_contents.h"
#include "widgets/controls/basic/actions.h"
#include "widgets/controls/theme/icons.h"
#include "widgets/editing/tools/level_painter.h"
#include "widgets/panels/view/jump_probe.h"
#include "widgets/panels/view/play_hud.h"
#include "widgets/panels/view/tool_strip.h"

#include <QActionGroup>
#include <QMenu>
#include <QPainter>
#include <QToolBar>

namespace slimewright {

PlayView::PlayView(Document& document, PlaySession& session, ToolSettings& tools,
                   ReachWatcher& reach)
    : m_document(document)
    , m_session(session)
    , m_tools(tools)
    , m_reach(reach)
{
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setAcceptDrops(true);
    addOverlays();
    addToolStrip();

    m_cameraKeyTimer.setInterval(16);
    connect(&m_cameraKeyTimer, &QTimer::timeout, this, [this] {
        m_cameras.steer(m_keys, 1e-3 * static_cast<double>(m_cameraKeyClock.restart()), m_isFlying);
        showSceneIfStill();
        if (!m_keys.isAnyHeld()) {
            m_cameraKeyTimer.stop();
        }
    });
    connect(&session, &PlaySession::restarted, this, &PlayView::beginRun);
    connect(&session, &PlaySession::respawned, this,
            [this] { m_cameras.following().cutTo(m_session.frame().capsule); });
    connect(&session, &PlaySession::advanced, this, [this](double gameSeconds) {
        if (gameSeconds == 0.0 || m_session.isPaused() || !isAtRest()) {
            showScene(gameSeconds);
        }
    });
    connect(&session, &PlaySession::statusChanged, this, &PlayView::followStatus);
    connect(&tools, &ToolSettings::changed, this, [this] {
        if (m_tools.armed() && isVisible()) {
            setFocus();
        }
        update();
    });
    connect(&document, &Document::selectionChanged, this, [this] { followLevel(false); });
    connect(&document, &Document::changed, this, &PlayView::followEdits);
    connect(&document, &Document::revealWanted, this, [this] {
        if (m_document.selection().isObject() && isVisible()) {
            frameSelection();
        }
    });
    connect(&document, &Document::replaced, this, [this] {
        m_shelf.forget();
        if (!m_folder || m_folder != m_document.folder()) {
            m_cameras.forgetLevels();
        }
        beginRun();
    });
    // It is queued, since this signal may also come just before the project is replaced.
    const auto noteFolder = [this] { m_folder = m_document.folder(); };
    connect(&document, &Document::saveStateChanged, this, noteFolder, Qt::QueuedConnection);
    noteFolder();
    session.setPlayer([this] { return takeInput(); });
    beginRun();
    followStatus();
}

PlayView::~PlayView()
{
    m_session.setPlayer({});
}

void PlayView::frameSelection()
{
    std::optional<Bounds> bounds = boundsOfSelectedRoutes();
    if (bounds || !m_document.selectedObjects().empty()) {
        m_session.stop();
        for (const std::string& id :
             withContents(*m_document.currentLevel(), m_document.selectedObjects())) {
            if (const LevelScene::Entry* entry = m_scene.find(id);
                entry != nullptr && !is<Group>(entry->object)) {
                bounds = entry->outline.bounds().with(bounds.value_or(entry->outline.bounds()));
            }
        }
    }
    if (m_session.isEditing()) {
        const Bounds framed =
            bounds.value_or(Bounds::around(m_session.frame().capsule.foot + worldUp * 0.3));
        m_cameras.free().frame(framed.centre(), std::max(0.5 * glm::length(framed.size()), 1.2));
    } else {
        m_cameras.following() = {};
        m_cameras.following().cutTo(m_session.frame().capsule);
    }
    showScene(0.0);
}

void PlayView::playFromHere()
{
    const Spot spot =
        spotAt(rect().contains(m_mousePlace.toPoint()) ? m_mousePlace : rect().center());
    const CameraPose camera = m_cameras.pose();
    m_session.playFrom(spot.position + horizontal(spot.normal) * holdClearance,
                       directionOr(horizontal(camera.target - camera.eye), directionOf(0.0)));
    setFocus();
}

glm::dvec3 PlayView::focusOfView() const
{
    const Spot spot = spotAt(rect().center());
    return tidied(m_tools.snapping().onPlane(spot.position, spot.normal));
}

void PlayView::paintHud(QPainter& painter, const Scene& scene, const Projection& projection)
{
    if (m_overlays.reach) {
        paintReach(painter, projection);
    }
    if (canEdit()) {
        // While the pointer aims the jumps, an outline would only be in their way.
        LevelPainter{painter, projection, m_document, m_scene, m_pointer, !m_overlays.arcs}.paint(
            m_mousePlace);
        paintSelectedHint(painter, scene);
    }
    const bool hasQuests = showsQuests(scene.frame);
    if (hasQuests && scene.frame.quests->isPaused) {
        paintQuests(painter, scene, projection);
        return;
    }
    PlayHud{m_session,
            m_keys,
            canEdit() ? &m_pointer : nullptr,
            m_tools.armed().has_value(),
            hasFocus(),
            m_gamepad.isConnected(),
            hasQuests}
        .paint(painter, rect(), scene, projection);
    if (hasQuests) {
        paintQuests(painter, scene, projection);
    }
}

QAction* PlayView::addOverlay(const QString& name, bool Overlays::* flag, const QString& help)
{
    auto* action = new QAction(themedIcon(name.toLower()), name, this);
    action->setCheckable(true);
    action->setPriority(QAction::HighPriority);
    // Key 8 is the stage's.
    action->setShortcut(QString("12345679").mid(actions().size(), 1));
    action->setToolTip(QString("%1: %2 (%3)").arg(name, help, action->shortcut().toString()));
    connect(action, &QAction::toggled, this, [this, flag](bool isOn) {
        m_overlays.*flag = isOn;
        m_arcsSpot = m_overlays.arcs ? m_arcsSpot : std::nullopt;
        showScene(0.0);
    });
    addAction(action);
    return action;
}

void PlayView::addOverlays()
{
    addOverlay("Spheres", &Overlays::spheres,
               "the spheres under the skin. Leashed ones are orange.");
    addOverlay("Forces", &Overlays::forces,
               "the pull on each sphere. An arrow one radius long equals gravity.");
    addOverlay("Targets", &Overlays::targets,
               "where the spheres are pulled to, with the capsule and the under-platform.");
    addOverlay("Leash", &Overlays::leash,
               "where spheres are leashed (outer ring) and freed (inner ring).");
    addOverlay("Contacts", &Overlays::contacts, "where spheres touch the level.");
    addOverlay("Rules", &Overlays::rules,
               "why a mantle, a catch, a climb or a late jump did or did not happen.");
    m_arcsAction = addOverlay(
        "Jumps", &Overlays::arcs,
        "the weakest and strongest jumps toward the pointer, with the mantle's reach hatched.");
    addReachOverlay();
}

void PlayView::addToolStrip()
{
    m_views = new QMenu("&Camera", this);
    auto* group = new QActionGroup(m_views);
    using enum FreeCamera::View;
    for (const auto& [view, name] : {std::pair(Perspective, "Perspective"), std::pair(Top, "Top"),
                                     std::pair(Front, "Front"), std::pair(Side, "Side")}) {
        QAction* action = makeAction(
            group, {}, name, QKeySequence(QString("Alt+%1").arg(m_views->actions().size() + 1)));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, chosen = view] {
            if (!m_session.isEditing()) {
                m_session.stop();
            }
            m_cameras.free().setView(chosen);
            followStatus();
            showScene(0.0);
        });
        m_views->addAction(action);
    }

    auto* separator = new QAction(this);
    separator->setSeparator(true);
    m_toolStrip =
        addToolStripTo(*this, m_tools.actions() + QList{separator, m_views->menuAction()});
}

void PlayView::followLevel(bool haveAssetsChanged)
{
    const Level* level = m_session.levelOnShow();
    const Level none;
    m_scene.follow(level != nullptr ? *level : none, m_document.project(), haveAssetsChanged);
    showScene(0.0);
    update();
}

void PlayView::followEdits(const std::vector<Address>& addresses)
{
    m_sinceChange.start();
    const auto isOfItems = [](const Address& address) {
        return address.kind == AssetKind::Table || address.kind == AssetKind::Picture;
    };
    if (std::ranges::any_of(addresses, isOfItems)) {
        m_shelf.forget();
    }
    if (std::ranges::all_of(addresses, isOfItems)) {
        showSceneIfStill();
        return;
    }
    m_hints.forget();
    const Level* shown = m_session.levelOnShow();
    if (shown != nullptr && m_scene.followAltered(*shown, m_document.project(), addresses)) {
        showSceneIfStill();
        return;
    }
    const std::string level = m_document.current(AssetKind::Level);
    followLevel(std::ranges::any_of(addresses, [&](const Address& address) {
        return address.kind == AssetKind::Mesh ||
               (address.kind == AssetKind::Level && address.asset != level);
    }));
}

void PlayView::followStatus()
{
    if (!canEdit()) {
        m_pointer.leave();
    }
    m_toolStrip->setVisible(canEdit());
    QAction* view = m_views->actions().at(static_cast<int>(m_cameras.free().view()));
    view->setChecked(true);
    m_views->menuAction()->setIconText(view->text());
    update();
}

void PlayView::beginRun()
{
    m_sinceChange.start();
    m_face = {};
    m_menu = {};
    m_hints.forget();
    m_keys.takeInput(0.0);
    m_cameras.beginRun(m_document.current(AssetKind::Level));
    followLevel(true);
}

Input PlayView::takeInput()
{
    const Gamepad::State pad = m_gamepad.read();
    FollowCamera& camera = m_cameras.following();
    lookBy(pad, camera, m_session.simulation()->slime().world.tickSeconds());
    const double yaw = m_menu.isOpen() ? 0.0 : camera.yaw();
    Input controls = combined(m_keys.takeInput(yaw), pad, yaw);
    controls.paused = controls.paused && showsQuests(m_session.latestFrame());
    return m_menu.steer(controls, m_menu.isOpen() ? hudOf(m_session.latestFrame()) : Hud{});
}

void PlayView::showScene(double gameSeconds)
{
    Scene scene{.frame = m_session.smoothFrame(), .overlays = m_overlays};
    const Capsule& capsule = scene.frame.capsule;
    scene.level = m_session.isPlaying()
                      ? m_scene.figuresToPlay(capsule.handleShifts, m_document.project())
                      : m_scene.figuresToEdit();
    if (const LevelSimulation* simulation = m_session.simulation()) {
        scene.world = simulation->world();
        scene.slime = simulation->slime();
    }
    if (m_session.isPlaying()) {
        m_shelf.addPlayed(scene, m_document.project());
    } else {
        m_shelf.addPlaced(scene, m_document.project());
    }
    scene.tints = m_tints.of(reachOnShow());
    if (m_overlays.arcs && scene.world && canEdit()) {
        const glm::dvec3 foot = m_arcsSpot.value_or(capsule.foot);
        scene.arcs = probeJumps(*scene.world, scene.slime, foot,
                                directionOr(horizontal(m_arcsAim - foot), capsule.heading));
    } else if (m_overlays.arcs && scene.world && (capsule.isOnGround || capsule.grip)) {
        scene.arcs = probeJumps(*scene.world, scene.slime, capsule.foot, capsule.heading);
    }
    m_cameras.follow(scene.frame, gameSeconds);
    scene.camera = m_cameras.pose();
    scene.face = m_face.update(scene.frame, scene.slime, scene.camera.eye);
    setScene(std::move(scene));
}

/// While a level is edited its slime idles, and is worth drawing only for a moment after a change,
/// or while it is being tuned. The picture is then at its best, and the cores are free for reach.
bool PlayView::isAtRest() const
{
    constexpr int settlingMilliseconds = 2500;
    const bool isIdle = m_document.selection().kind != AssetKind::Slime &&
                        m_sinceChange.hasExpired(settlingMilliseconds);
    return !m_session.isPlaying() && (isIdle || (m_overlays.reach && !m_reach.isCurrentFresh()));
}

/// A running game shows a new scene in a moment anyway.
void PlayView::showSceneIfStill()
{
    if (m_session.isEditing() || m_session.simulation() == nullptr) {
        showScene(0.0);
    }
}

bool PlayView::canEdit() const
{
    return m_session.isEditing() && m_document.currentLevel() != nullptr &&
           m_session.levelOnShow() == m_document.currentLevel();
}

Spot PlayView::spotAt(const QPointF& place) const
{
    return spotUnder(m_scene, projection(), place, horizontal(m_cameras.pose().target));
}

} // namespace slimewright
