#include "widgets/editing/play/play_frames.h"
#include "widgets/panels/view/play_view.h"
#include "widgets/panels/view/tool_strip.h"

#include <QAction>
#include <QKeyEvent>
#include <QMenu>

namespace slimewright {

bool PlayView::event(QEvent* event)
{
    // W, E and the like are shortcuts, except while they steer the slime or the camera.
    if (event->type() == QEvent::ShortcutOverride && (!m_play.isEditing() || m_isFlying)) {
        const auto& key = dynamic_cast<const QKeyEvent&>(*event);
        const bool closesMenu = key.key() == Qt::Key_Escape && m_menu.isOpen();
        if ((closesMenu || HeldKeys().handle(key)) &&
            !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
            event->accept();
        }
    }
    return Viewport::event(event);
}

/// In play, Tab opens the game's menu.
bool PlayView::focusNextPrevChild(bool isNext)
{
    return (m_play.isEditing() || !showsQuests()) && Viewport::focusNextPrevChild(isNext);
}

void PlayView::keyPressEvent(QKeyEvent* event)
{
    update();
    if (!canEdit() && event->key() == Qt::Key_Escape) {
        m_menu.close();
        return;
    }
    if (canEdit() && m_pointer.type(event->text())) {
        return;
    }
    if (canEdit() && event->key() == Qt::Key_Escape) {
        if (!m_tools.armed() && m_document.selectedObjects().empty()) {
            m_play.leavePrefab();
        }
        m_pointer.escape();
        return;
    }
    event->setAccepted(m_keys.handle(*event));
    m_hasFlown = m_hasFlown || event->isAccepted();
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
    m_pointer.leave();
    update();
}

void PlayView::mousePressEvent(QMouseEvent* event)
{
    m_mousePlace = event->position();
    if (m_pointer.currentDrag() != nullptr) {
        return;
    }
    if (!canEdit() && event->button() == Qt::LeftButton) {
        m_menu.click(m_mousePlace);
    }
    m_isFlying = event->buttons().testFlag(Qt::RightButton);
    m_hasFlown = false;
    m_isMovingCamera = !canEdit() || event->button() != Qt::LeftButton ||
                       event->modifiers().testFlag(Qt::AltModifier);
    if (m_isMovingCamera) {
        m_pointer.leave();
    } else {
        m_pointer.press(pointerWith(event->modifiers()));
    }
    update();
}

void PlayView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - std::exchange(m_mousePlace, event->position());
    if (m_isMovingCamera && event->buttons() != Qt::NoButton) {
        m_hasFlown = m_hasFlown || moved.manhattanLength() > 1.0;
        m_cameras.drag(moved, height(), m_isFlying, event->modifiers().testFlag(Qt::ShiftModifier));
        showSceneIfStill();
    } else if (canEdit()) {
        m_pointer.drag(pointerWith(event->modifiers()));
        if (m_overlays.arcs && event->buttons() == Qt::NoButton) {
            m_arcsAim = spotAt(m_mousePlace).position;
            showSceneIfStill();
        }
        update();
    }
}

void PlayView::mouseReleaseEvent(QMouseEvent* event)
{
    const bool wasFlying = std::exchange(m_isFlying, event->buttons().testFlag(Qt::RightButton));
    if (event->button() == Qt::LeftButton && !m_isMovingCamera && canEdit()) {
        m_pointer.release(pointerWith(event->modifiers()));
    } else if (event->button() == Qt::RightButton && wasFlying && !m_hasFlown && canEdit()) {
        showContextMenu();
    }
    update();
}

void PlayView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (canEdit() && event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier) {
        m_pointer.doubleClick(pointerWith({}));
    } else {
        mousePressEvent(event);
    }
}

void PlayView::leaveEvent(QEvent* /*event*/)
{
    if (m_pointer.currentDrag() == nullptr) {
        m_pointer.leave();
        m_mousePlace = {-1.0, -1.0};
        update();
    }
}

void PlayView::wheelEvent(QWheelEvent* event)
{
    if (m_pointer.currentDrag() == nullptr) {
        m_cameras.zoom(std::pow(0.999, event->angleDelta().y()));
        showSceneIfStill();
    }
}

void PlayView::dragEnterEvent(QDragEnterEvent* event)
{
    const std::vector<LevelObject> objects = objectsIn(event->mimeData());
    if (objects.size() == 1) {
        m_tools.arm(objects.front());
        event->acceptProposedAction();
    }
}

void PlayView::dragMoveEvent(QDragMoveEvent* event)
{
    m_mousePlace = event->position();
    if (canEdit()) {
        m_pointer.hover(pointerWith(event->modifiers()));
        update();
    }
}

void PlayView::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_pointer.leave();
    m_tools.arm({});
}

void PlayView::dropEvent(QDropEvent* event)
{
    m_mousePlace = event->position();
    if (canEdit()) {
        m_pointer.press(pointerWith({}));
        m_pointer.release(pointerWith({}));
    }
    m_tools.arm({});
    event->acceptProposedAction();
}

void PlayView::showContextMenu()
{
    const QPointF place = m_mousePlace;
    m_tools.arm({});
    const LevelScene::Entry* entry =
        objectAt(m_scene, projection(), place, m_document.selectedObjects());
    if (entry != nullptr && !withContents(*m_document.currentLevel(), m_document.selectedObjects())
                                 .contains(entry->object.id)) {
        m_document.selectObjects({m_scene.outermostOf(*entry).object.id});
    }

    QMenu menu(this);
    if (simulationOf<LevelSimulation>(m_play) != nullptr) {
        menu.addAction("Play from Here\tShift+F5", this, [this, place] {
            m_mousePlace = place;
            playFromHere();
        });
        menu.addAction("Show Jumps from Here", this, [this, place] {
            m_arcsAction->setChecked(true);
            m_arcsSpot = spotAt(place).position;
            showScene(0.0);
        });
    }
    addCommandsThatApply(menu, contextActions, !m_document.selectedObjects().empty());
    menu.exec(mapToGlobal(place.toPoint()));
}

Pointer PlayView::pointerWith(Qt::KeyboardModifiers modifiers) const
{
    return {projection(), m_mousePlace, modifiers};
}

} // namespace slimewright
