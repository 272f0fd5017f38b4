#include "widgets/workspaces/shapes/shape_canvas.h"

#include <QMouseEvent>

namespace slimewright {
namespace {

glm::dvec2 placeUnder(const QPointF& pixel, const QTransform& toPixels)
{
    const QPointF place = toPixels.inverted().map(pixel);
    return {place.x(), place.y()};
}

double outwardOf(ShapeSide side, const glm::dvec2& step)
{
    switch (side) {
    case ShapeSide::Top:
        return step.y;
    case ShapeSide::Left:
        return -step.x;
    case ShapeSide::Right:
        return step.x;
    case ShapeSide::Base:
        break;
    }
    return -step.y;
}

} // namespace

void ShapeCanvas::mousePressEvent(QMouseEvent* event)
{
    if (m_drag || m_studio.design() == nullptr) {
        return;
    }
    if (event->button() != Qt::LeftButton) {
        m_pictureGrip = event->position();
        return;
    }
    m_studio.document().select({AssetKind::Shape, m_studio.key()});
    const std::optional<ShapeHandle> handle = handles().at(event->position());
    if (!handle) {
        m_jiggle = 1.0;
        return;
    }
    m_drag = Drag{*handle, *m_studio.design(), toPixels(),
                  handles().placeOf(*handle) - event->position(), extentOf(look().radii)};
    m_studio.document().beginGesture();
    if (cursor().shape() == Qt::OpenHandCursor) {
        setCursor(Qt::ClosedHandCursor);
    }
    update();
}

void ShapeCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (m_studio.design() == nullptr) {
        return;
    }
    if (m_drag && m_studio.document().isInGesture()) {
        dragTo(event->position() + m_drag->offset);
    } else if (m_pictureGrip) {
        const QPointF step = (event->position() - *m_pictureGrip) / toPixels().m11();
        m_pictureGrip = event->position();
        onionSkin.movePicture({step.x(), -step.y()});
        update();
    } else {
        endDrag();
        hover(event->position());
    }
}

void ShapeCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    m_pictureGrip.reset();
    if (event->button() == Qt::LeftButton && m_drag) {
        endDrag();
        m_jiggle = 1.0;
    }
}

void ShapeCanvas::wheelEvent(QWheelEvent* event)
{
    const double notches = event->angleDelta().y() / 120.0;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        onionSkin.scalePicture(std::pow(1.05, notches));
    } else if (m_drag || (m_lit && std::holds_alternative<std::size_t>(*m_lit))) {
        SculptBrush& brush = m_studio.brush;
        brush.softness = std::clamp(brush.softness + 0.5 * notches, 0.0, SculptBrush::softest);
        emit brushChanged();
        if (m_drag) {
            dragTo(event->position() + m_drag->offset);
        }
    }
    update();
}

void ShapeCanvas::leaveEvent(QEvent* /*event*/)
{
    m_isHovered = false;
    m_lit.reset();
    update();
}

void ShapeCanvas::hideEvent(QHideEvent* /*event*/)
{
    endDrag();
}

void ShapeCanvas::dragTo(const QPointF& pixel)
{
    if (!m_drag) {
        return;
    }
    Drag& drag = *m_drag;
    const glm::dvec2 place = placeUnder(pixel, drag.toPixels);
    const SculptBrush& brush = m_studio.brush;
    if (auto* ray = std::get_if<std::size_t>(&drag.handle)) {
        // A point moves only along its ray, so a pull to one side passes to the next point.
        const std::size_t nearest = rayNearest(place);
        const bool isThroughCentre = glm::dot(place, directionOfRay(*ray)) <= 0.0;
        *ray = isThroughCentre ? *ray : nearest;
        m_studio.redesign(
            "Pull the outline",
            withPointPulled(drag.design, *ray, glm::dot(place, directionOfRay(*ray)), brush));
    } else if (const auto* side = std::get_if<ShapeSide>(&drag.handle)) {
        const QPointF start = ShapeHandles(lookOf(drag.design), drag.toPixels).placeOf(*side);
        m_studio.redesign(
            "Stretch the shape",
            withSideMoved(drag.design, *side,
                          outwardOf(*side, place - placeUnder(start, drag.toPixels))));
    } else {
        m_studio.redesign("Move the face",
                          withFacePartMoved(drag.design, std::get<FacePart>(drag.handle), place,
                                            brush.isMirrored));
    }
}

void ShapeCanvas::endDrag()
{
    if (!m_drag) {
        return;
    }
    const ShapeClock& clock = m_studio.clock();
    const bool canEase = m_studio.design() != nullptr && clock.isPlaying() && !clock.isPaused();
    m_heldView = canEase ? toPixels() : QTransform();
    m_heldFraction = canEase ? 1.0 : 0.0;
    m_drag.reset();
    m_lit.reset();
    unsetCursor();
    m_studio.document().endGesture();
    update();
}

void ShapeCanvas::hover(const QPointF& pixel)
{
    const std::optional<ShapeHandle> handle = handles().at(pixel);
    if (!m_isHovered || handle != m_lit) {
        m_isHovered = true;
        m_lit = handle;
        setCursor(handle ? ShapeHandles::cursorFor(*handle) : Qt::ArrowCursor);
        update();
    }
}

} // namespace slimewright
