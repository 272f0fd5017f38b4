#include "widgets/render/canvas/canvas.h"

#include "widgets/controls/basic/smooth_painting.h"
#include "widgets/controls/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace slimewright {

Canvas::Canvas()
{
    setMinimumSize(120, 120);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Canvas::aimAt(const glm::dvec2& centre, const glm::dvec2& size)
{
    m_centre = centre;
    m_size = size;
    update();
}

double Canvas::scale() const
{
    return m_zoom * std::min(width() / m_size.x, height() / m_size.y);
}

PlaneView Canvas::view() const
{
    return {{m_centre + m_pan, scale(), {width(), height()}}};
}

void Canvas::paintEvent(QPaintEvent* /*event*/)
{
    paintSmoothly(*this, [this](QPainter& painter) {
        painter.fillRect(rect(), themeColours().field);
        if (m_hasGrid) {
            paintGrid(painter);
        }
        painter.setRenderHint(QPainter::Antialiasing);
        paintContents(painter);
    });
}

/// Its squares are a power of ten across, or five times one, and never small.
void Canvas::paintGrid(QPainter& painter) const
{
    constexpr double leastPixels = 28.0;
    double spacing = std::pow(10.0, std::ceil(std::log10(leastPixels / scale())));
    spacing *= 0.5 * spacing * scale() >= leastPixels ? 0.5 : 1.0;
    const double pixels = spacing * scale();
    const QPointF origin = toPixels({0.0, 0.0});

    painter.setPen(withAlpha(themeColours().muted, 28));
    for (int line = 0; line <= static_cast<int>(std::max(width(), height()) / pixels) + 1; ++line) {
        const double x = std::fmod(origin.x(), pixels) + line * pixels;
        const double y = std::fmod(origin.y(), pixels) + line * pixels;
        painter.drawLine(QPointF(x, 0.0), QPointF(x, height()));
        painter.drawLine(QPointF(0.0, y), QPointF(width(), y));
    }
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    const glm::dvec2 under = toWorld(event->position());
    m_zoom = std::clamp(m_zoom * std::pow(1.0015, event->angleDelta().y()), 0.05, 20.0);
    m_pan += under - toWorld(event->position());
    update();
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    m_panPlace = event->position();
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        m_pan += toWorld(m_panPlace) - toWorld(event->position());
        m_panPlace = event->position();
        update();
    }
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton) {
        resetView();
    }
    mousePressEvent(event);
}

void Canvas::resetView()
{
    m_pan = glm::dvec2(0.0);
    m_zoom = 1.0;
    update();
}

} // namespace slimewright
