#include "widgets/editing/tools/picking.h"
#include "widgets/panels/view/stage_viewport.h"
#include "widgets/panels/view/tool_strip.h"

#include <QDropEvent>
#include <QKeyEvent>
#include <QMenu>

namespace slimewright {

bool StageViewport::event(QEvent* event)
{
    // E, R and the like are shortcuts, except while they steer the slime.
    if (event->type() == QEvent::ShortcutOverride && !m_play.isEditing()) {
        event->setAccepted(HeldKeys::steers(dynamic_cast<const QKeyEvent&>(*event)));
        return true;
    }
    return QWidget::event(event);
}

void StageViewport::keyPressEvent(QKeyEvent* event)
{
    update();
    if (canEdit() && event->key() == Qt::Key_Escape) {
        m_pointer.escape();
    } else if (!canEdit() || !m_pointer.level().type(event->text())) {
        event->setAccepted(m_keys.handle(*event));
    }
}

void StageViewport::keyReleaseEvent(QKeyEvent* event)
{
    event->setAccepted(m_keys.handle(*event));
}

void StageViewport::focusOutEvent(QFocusEvent* /*event*/)
{
    // The releases will go to another widget.
    m_keys.releaseAll();
    m_pointer.leave();
    update();
}

void StageViewport::mousePressEvent(QMouseEvent* event)
{
    if (m_pointer.isBusy()) {
        return;
    }
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    m_isPanning = event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::AltModifier);
    m_hasPanned = false;
    if (m_isPanning || !canEdit()) {
        m_pointer.leave();
    } else {
        m_pointer.press(pointer);
    }
}

void StageViewport::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF last = m_mousePlace.value_or(event->position());
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    if (!canEdit()) {
        return;
    }
    if (m_isPanning && event->buttons() != Qt::NoButton) {
        m_hasPanned = m_hasPanned || (pointer.place - last).manhattanLength() > 1.0;
        camera().centre += view().toWorld(last) - view().toWorld(pointer.place);
    } else {
        m_pointer.move(pointer);
    }
}

void StageViewport::mouseReleaseEvent(QMouseEvent* event)
{
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    const bool wasPanning = std::exchange(m_isPanning, false);
    if (canEdit() && event->button() == Qt::LeftButton && !wasPanning) {
        m_pointer.release(pointer);
    } else if (canEdit() && event->button() == Qt::RightButton && wasPanning && !m_hasPanned) {
        showContextMenu(pointer.place);
    }
}

void StageViewport::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (canEdit() && event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier) {
        m_pointer.doubleClick(pointerAt(event->position(), {}));
    } else {
        mousePressEvent(event);
    }
}

void StageViewport::leaveEvent(QEvent* /*event*/)
{
    if (!m_pointer.isBusy()) {
        m_pointer.leave();
        m_mousePlace.reset();
        update();
    }
}

void StageViewport::wheelEvent(QWheelEvent* event)
{
    const double factor = std::pow(1.0015, event->angleDelta().y() + event->angleDelta().x());
    if (m_pointer.brush() != nullptr && event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_pointer.resizeBrush(factor);
    } else if (m_pointer.level().currentDrag() == nullptr) {
        const glm::dvec2 under = view().toWorld(event->position());
        camera().zoom = std::clamp(camera().zoom * factor, 0.03, 10.0);
        camera().centre += canEdit() ? under - view().toWorld(event->position()) : glm::dvec2(0.0);
    }
    update();
}

void StageViewport::dragEnterEvent(QDragEnterEvent* event)
{
    const std::vector<LevelObject> objects = objectsIn(event->mimeData());
    if (objects.size() == 1 && isOfStage(objects.front())) {
        m_tools.arm(objects.front());
        event->acceptProposedAction();
    }
}

void StageViewport::dragMoveEvent(QDragMoveEvent* event)
{
    if (canEdit()) {
        m_pointer.move(pointerAt(event->position(), event->modifiers()));
    }
}

void StageViewport::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_pointer.leave();
    m_tools.arm({});
}

/// A brush that is dropped is only taken in hand.
void StageViewport::dropEvent(QDropEvent* event)
{
    if (canEdit() && m_pointer.brush() == nullptr) {
        const Pointer pointer = pointerAt(event->position(), {});
        m_pointer.press(pointer);
        m_pointer.release(pointer);
    }
    event->acceptProposedAction();
}

void StageViewport::showContextMenu(const QPointF& place)
{
    m_tools.arm({});
    const Ids& selected = m_document.selectedObjects();
    const LevelScene::Entry* entry = objectAt(m_scene, projection(), place, selected);
    if (entry != nullptr &&
        !withContents(*m_document.currentLevel(), selected).contains(entry->object.id)) {
        m_document.selectObjects({m_scene.outermostOf(*entry).object.id});
    }
    QMenu menu(this);
    menu.addAction("Play from Here\tShift+F5", this, [this, place] {
        m_mousePlace = place;
        playFromHere();
    });
    addCommandsThatApply(menu, contextActions, !selected.empty());
    menu.exec(mapToGlobal(place.toPoint()));
}

/// It also notes the place, and repaints.
Pointer StageViewport::pointerAt(const QPointF& place, Qt::KeyboardModifiers modifiers)
{
    m_mousePlace = place;
    update();
    return {projection(), place, modifiers};
}

} // namespace slimewright
