#include "widgets/workspaces/shapes/shape_canvas.h"

#include "model/exchange/painting/shape_painting.h"
#include "widgets/controls/theme/theme.h"

#include <glm/common.hpp>

#include <QPainter>

namespace slimewright {

ShapeCanvas::ShapeCanvas(ShapeStudio& studio)
    : m_studio(studio)
{
    setObjectName("shapeCanvas");
    setAccessibleName("Shape canvas");
    setMinimumSize(260, 220);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&studio.clock(), &ShapeClock::ticked, this, &ShapeCanvas::advance);
    connect(&studio.clock(), &Transport::statusChanged, this, [this] {
        m_heldFraction = 0.0;
        update();
    });
    connect(&studio, &ShapeStudio::designChanged, this, [this] {
        m_jiggle = m_studio.document().isInGesture() ? m_jiggle : 1.0;
        update();
    });
}

ShapeHandles ShapeCanvas::handles() const
{
    return {look(), toPixels()};
}

std::vector<ShapeLook> ShapeCanvas::onionLooks() const
{
    std::vector<std::string> keys = onionSkin.shapes;
    if (onionSkin.showsParents) {
        keys.insert(keys.end(), {m_studio.design()->combo.first, m_studio.design()->combo.second});
    }
    std::vector<ShapeLook> looks;
    for (const std::string& key : keys) {
        if (m_studio.project().shapes.contains(key) && key != m_studio.key()) {
            looks.push_back(m_studio.lookOfShape(key));
        }
    }
    return looks;
}

/// Shapes of any usual size share one scale and one ground, so that a slider shows what it does.
QTransform ShapeCanvas::restingView() const
{
    glm::dvec2 room(0.86, 1.45); // to one side, and up
    std::vector<ShapeLook> looks = onionLooks();
    looks.push_back(look());
    for (const ShapeLook& one : looks) {
        const Extent extent = extentOf(one.radii);
        room = glm::max(room, {std::max(-extent.low.x, extent.high.x), extent.size().y});
    }
    const double margin = ShapeHandles::reach + 6.0;
    const QRectF area =
        QRectF(rect()).adjusted(margin, margin, -margin, -margin - 1.5 * fontMetrics().height());
    const double scale = std::min(0.5 * area.width() / room.x, area.height() / room.y);
    const double ground = area.bottom() - 0.35 * (area.height() - scale * room.y);
    return {
        scale, 0.0, 0.0, -scale, area.center().x(), ground + scale * extentOf(look().radii).low.y};
}

QTransform ShapeCanvas::toPixels() const
{
    if (!m_drag) {
        const QTransform resting = restingView();
        const auto eased = [&](qreal (QTransform::*part)() const) {
            return std::lerp((resting.*part)(), (m_heldView.*part)(), m_heldFraction);
        };
        return {eased(&QTransform::m11), 0.0, 0.0, eased(&QTransform::m22), eased(&QTransform::dx),
                eased(&QTransform::dy)};
    }
    // The centre moves as a shape is stretched, and the far side must seem to stay where it was.
    const Extent now = extentOf(look().radii);
    double shift = 0.0;
    if (m_drag->handle == ShapeHandle(ShapeSide::Top)) {
        shift = m_drag->extent.low.y - now.low.y;
    } else if (m_drag->handle == ShapeHandle(ShapeSide::Base)) {
        shift = m_drag->extent.high.y - now.high.y;
    }
    return QTransform::fromTranslate(0.0, shift) * m_drag->toPixels;
}

Wobble ShapeCanvas::wobble() const
{
    const ShapeClock& clock = m_studio.clock();
    if (!clock.isPlaying() || m_drag || m_lit) {
        return {};
    }
    constexpr double blinkEvery = 4.1; // s
    // A poke sets off quick cycles, which slow into the idle ones.
    return {.phase = clock.seconds() / wobbleSeconds - 2.0 * m_jiggle,
            .strength = m_strength + 1.6 * m_jiggle,
            .isBlinking = std::fmod(clock.seconds(), blinkEvery) > blinkEvery - 0.14};
}

void ShapeCanvas::advance(double step)
{
    const auto fading = [step](double seconds) { return std::exp(-step / seconds); };
    const bool wasMoving = m_strength + m_jiggle + m_heldFraction > 0.002;
    m_strength = std::lerp(m_isHovered ? 0.0 : 1.0, m_strength, fading(0.15));
    m_jiggle *= fading(0.3);
    m_heldFraction *= fading(0.1);
    if (wasMoving && !m_drag) {
        update();
    }
}

QString ShapeCanvas::advice() const
{
    if (m_drag) {
        return "Esc takes it back.";
    }
    if (m_lit) {
        return ShapeHandles::adviceFor(*m_lit, m_studio.brush);
    }
    return onionSkin.hasPicture()
               ? "Right-drag moves the picture, and Ctrl with the wheel sizes it."
               : "Drag the outline, the eyes, the mouth, or a bar at its side.";
}

void ShapeCanvas::paintGround(QPainter& painter, double height) const
{
    const ThemeColours& colours = themeColours();
    painter.fillRect(rect(), colours.field);
    painter.fillRect(QRect(QPoint(0, qRound(height)), rect().bottomRight()), colours.raised);
}

void ShapeCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_studio.design() == nullptr) {
        paintGround(painter, height());
        return;
    }
    const QTransform view = toPixels();
    const QTransform fromGround =
        QTransform::fromTranslate(0.0, extentOf(look().radii).low.y) * view;
    paintGround(painter, fromGround.dy());

    painter.setRenderHint(QPainter::Antialiasing);
    paintDrawing(painter, drawingOf(look(), wobble()), view);
    onionSkin.paintPicture(painter, fromGround);
    for (const ShapeLook& other : onionLooks()) {
        OnionSkin::paintOutline(painter, other, fromGround);
    }
    if (m_isHovered || m_drag) {
        handles().paint(painter, m_drag ? m_drag->handle : m_lit, m_studio.brush);
    }
    painter.setPen(themeColours().muted);
    painter.drawText(rect().adjusted(8, 0, -8, -7), Qt::AlignHCenter | Qt::AlignBottom,
                     fontMetrics().elidedText(advice(), Qt::ElideRight, width() - 16));
}

} // namespace slimewright
