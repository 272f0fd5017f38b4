#include "widgets/play/play_view.h"

#include "model/geometry/level_solids.h"
#include "widgets/play/play_hud.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QMouseEvent>

namespace slimewright {
namespace {

using Control = HeldKeys::Control;

constexpr double radiansToAPixel = 0.006;
constexpr double keyTurnSpeed = 2.2; // radians a second
constexpr double flySpeed = 6.0;     // m/s

} // namespace

PlayView::PlayView(Document& document, PlaySession& session)
    : m_document(document)
    , m_session(session)
{
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);

    addOverlay("Spheres", &Overlays::spheres,
               "The spheres under the skin. Leashed ones are orange.");
    addOverlay("Forces", &Overlays::forces,
               "The pull on each sphere. An arrow one radius long equals gravity.");
    addOverlay("Targets", &Overlays::targets,
               "Where the spheres are pulled to, with the capsule and the under-platform.");
    addOverlay("Leash", &Overlays::leash,
               "Where spheres are leashed (outer ring) and freed (inner ring).");
    addOverlay("Contacts", &Overlays::contacts, "Where spheres touch the level.");

    m_cameraKeyTimer.setInterval(16);
    connect(&m_cameraKeyTimer, &QTimer::timeout, this, &PlayView::moveCameraByKeys);
    connect(&session, &PlaySession::restarted, this, &PlayView::beginRun);
    connect(&session, &PlaySession::respawned, this,
            [this] { m_followCamera.cutTo(m_session.frame().capsule); });
    connect(&session, &PlaySession::advanced, this, &PlayView::showScene);
    connect(&session, &PlaySession::statusChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::selectionChanged, this, [this] { showScene(0.0); });
    connect(&document, &Document::replaced, this, [this] {
        m_freeCameraLevel.clear();
        beginRun();
    });
    session.setPlayer([this] { return m_keys.takeInput(m_followCamera.yaw()); });
    beginRun();
}

PlayView::~PlayView()
{
    m_session.setPlayer({});
}

void PlayView::frameSelection()
{
    const std::optional<Solid> outline = selectedOutline();
    const Simulation* simulation = m_session.simulation();
    if (outline) {
        m_session.stop();
        m_freeCamera.frame(outline->centre, glm::length(outline->halfSize));
    } else if (simulation != nullptr && m_session.isPlaying()) {
        m_followCamera = {};
        m_followCamera.cutTo(simulation->capsule());
    } else if (simulation != nullptr) {
        const double radius = simulation->slime().spheres.heapRadius();
        m_freeCamera.frame(simulation->capsule().foot + worldUp * (0.7 * radius), 2.0 * radius);
    }
    showScene(0.0);
}

CameraPose PlayView::cameraPose() const
{
    return m_session.isPlaying() ? m_followCamera.pose() : m_freeCamera.pose();
}

void PlayView::paintHud(QPainter& painter, const Scene& scene, const Projection& projection)
{
    PlayHud{m_session, m_keys, hasFocus()}.paint(painter, rect(), scene, projection);
}

void PlayView::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(m_keys.handle(*event));
    if (event->isAccepted() && !m_cameraKeyTimer.isActive()) {
        m_cameraKeyClock.start();
        m_cameraKeyTimer.start();
    }
}

void PlayView::keyReleaseEvent(QKeyEvent* event)
{
    event->setAccepted(m_keys.handle(*event));
}

void PlayView::focusInEvent(QFocusEvent* /*event*/)
{
    update();
}

void PlayView::focusOutEvent(QFocusEvent* /*event*/)
{
    // The releases will go to another widget.
    m_keys.releaseAll();
    update();
}

void PlayView::mousePressEvent(QMouseEvent* event)
{
    m_lastMousePosition = event->position();
    m_isFlying = event->buttons().testFlag(Qt::RightButton);
}

void PlayView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - std::exchange(m_lastMousePosition, event->position());
    const double yaw = -moved.x() * radiansToAPixel;
    const double pitch = moved.y() * radiansToAPixel;
    if (m_session.isPlaying()) {
        m_followCamera.turn(yaw, pitch);
    } else if (m_isFlying) {
        m_freeCamera.look(0.6 * yaw, 0.6 * pitch);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_freeCamera.pan(moved.x() / height(), moved.y() / height());
    } else {
        m_freeCamera.orbit(yaw, pitch);
    }
    showCameraMove();
}

void PlayView::mouseReleaseEvent(QMouseEvent* event)
{
    m_isFlying = event->buttons().testFlag(Qt::RightButton);
}

void PlayView::wheelEvent(QWheelEvent* event)
{
    const double factor = std::pow(0.999, event->angleDelta().y());
    if (m_session.isPlaying()) {
        m_followCamera.zoom(factor);
    } else {
        m_freeCamera.zoom(factor);
    }
    showCameraMove();
}

void PlayView::addOverlay(const QString& name, bool Overlays::* flag, const QString& help)
{
    auto* action = new QAction(themedIcon(name.toLower()), name, this);
    action->setCheckable(true);
    action->setPriority(QAction::HighPriority);
    action->setShortcut(QString::number(actions().size() + 1));
    action->setToolTip(QString("%1 (%2)").arg(help, action->shortcut().toString()));
    connect(action, &QAction::toggled, this, [this, flag](bool isOn) {
        m_overlays.*flag = isOn;
        showScene(0.0);
    });
    addAction(action);
}

void PlayView::beginRun()
{
    m_face = {};
    m_keys.takeInput(0.0);
    m_followCamera.cutTo(m_session.frame().capsule);

    // The free camera keeps its place for as long as the level is the same.
    const std::string level = m_document.current(AssetKind::Level);
    if (!m_session.isPlaying() && std::exchange(m_freeCameraLevel, level) != level) {
        m_freeCamera.overlook(m_session.frame().capsule);
    }
    showScene(0.0);
}

void PlayView::moveCameraByKeys()
{
    const double seconds = 1e-3 * static_cast<double>(m_cameraKeyClock.restart());
    const double downOrUp = m_keys.axis(Control::Q, Control::E);
    if (m_session.isPlaying()) {
        m_followCamera.turn(-downOrUp * keyTurnSpeed * seconds, 0.0);
    } else if (m_isFlying) {
        const double distance = flySpeed * seconds * (m_keys.isHeld(Control::Surge) ? 3.0 : 1.0);
        m_freeCamera.fly(distance * m_keys.axis(Control::Left, Control::Right), distance * downOrUp,
                         distance * m_keys.axis(Control::Back, Control::Forward));
    }
    showCameraMove();
    if (!m_keys.isAnyHeld()) {
        m_cameraKeyTimer.stop();
    }
}

/// A running session shows a new scene in a moment anyway.
void PlayView::showCameraMove()
{
    if (m_session.isPaused()) {
        showScene(0.0);
    }
}

void PlayView::showScene(double gameSeconds)
{
    Scene scene{
        .frame = m_session.smoothFrame(), .overlays = m_overlays, .highlight = selectedOutline()};
    if (const Simulation* simulation = m_session.simulation()) {
        scene.world = simulation->world();
        scene.slime = simulation->slime();
        m_followCamera.update(scene.frame.capsule, scene.slime, *scene.world, gameSeconds);
    }
    scene.camera = cameraPose();
    scene.face = m_face.update(scene.frame, scene.slime, scene.camera.eye);
    setScene(std::move(scene));
}

std::optional<Solid> PlayView::selectedOutline() const
{
    const LevelObject* object = findObject(m_document.project(), m_document.selection());
    const bool isItsLevelShown =
        !m_session.isPlaying() || m_session.source().kind == PlaySource::Kind::Level;
    if (object == nullptr || !isItsLevelShown) {
        return std::nullopt;
    }
    return outlineOf(clampedToRanges(*object));
}

} // namespace slimewright
