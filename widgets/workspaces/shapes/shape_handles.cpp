#include "widgets/workspaces/shapes/shape_handles.h"

#include "model/exchange/painting/shape_painting.h"
#include "widgets/controls/theme/theme.h"

#include <QPainter>

namespace slimewright {
namespace {

constexpr std::array allSides = {ShapeSide::Top, ShapeSide::Left, ShapeSide::Right,
                                 ShapeSide::Base};
constexpr std::array allFaceParts = {FacePart::LeftEye, FacePart::RightEye, FacePart::Mouth};
constexpr double sideGap = 24.0; // pixels
constexpr double grabDistance = 13.0;

bool isUpright(ShapeSide side)
{
    return side == ShapeSide::Left || side == ShapeSide::Right;
}

} // namespace

ShapeHandles::ShapeHandles(const ShapeLook& look, const QTransform& toPixels)
    : m_points(pointsOf(look.radii))
    , m_face(layOutFace(look))
    , m_toPixels(toPixels)
{
}

QPointF ShapeHandles::placeOf(const ShapeHandle& handle) const
{
    if (const auto* ray = std::get_if<std::size_t>(&handle)) {
        return m_toPixels.map(pointOf(m_points[*ray]));
    }
    if (const auto* part = std::get_if<FacePart>(&handle)) {
        return m_toPixels.map(pointOf(m_face.placeOf(*part)));
    }
    const Extent extent = extentOf(m_points);
    const QRectF box = m_toPixels.mapRect(QRectF(pointOf(extent.low), pointOf(extent.high)))
                           .adjusted(-sideGap, -sideGap, sideGap, sideGap);
    const ShapeSide side = std::get<ShapeSide>(handle);
    if (isUpright(side)) {
        return {side == ShapeSide::Left ? box.left() : box.right(), box.center().y()};
    }
    return {box.center().x(), side == ShapeSide::Top ? box.top() : box.bottom()};
}

std::optional<ShapeHandle> ShapeHandles::at(const QPointF& pixel) const
{
    const auto distanceTo = [&](const ShapeHandle& handle) {
        return QLineF(placeOf(handle), pixel).length();
    };
    if (const ShapeSide side = std::ranges::min(allSides, {}, distanceTo);
        distanceTo(side) < grabDistance) {
        return side;
    }
    if (const FacePart part = std::ranges::min(allFaceParts, {}, distanceTo);
        distanceTo(part) < radiusOf(part)) {
        return part;
    }
    const QPointF place = m_toPixels.inverted().map(pixel);
    const NearestEdge nearest = nearestEdge(m_points, {place.x(), place.y()});
    if (std::abs(nearest.distance) * m_toPixels.m11() < grabDistance) {
        return (nearest.edge + (nearest.fraction < 0.5 ? 0 : 1)) % rayCount;
    }
    return std::nullopt;
}

void ShapeHandles::paint(QPainter& painter, const std::optional<ShapeHandle>& lit,
                         const SculptBrush& brush) const
{
    const ThemeColours& colours = themeColours();
    for (const ShapeSide side : allSides) {
        paintSide(painter, side, lit == ShapeHandle(side));
    }

    const std::size_t* pulled = lit ? std::get_if<std::size_t>(&*lit) : nullptr;
    painter.setPen(QPen(colours.window, 1.0));
    for (std::size_t ray = 0; ray < rayCount; ++ray) {
        const double fraction = pulled != nullptr ? brush.fractionOn(ray, *pulled) : 0.0;
        painter.setBrush(fraction > 0.0 ? colours.accent : colours.text);
        painter.drawEllipse(placeOf(ray), 3.0 + 4.0 * fraction, 3.0 + 4.0 * fraction);
    }

    if (const FacePart* part = lit ? std::get_if<FacePart>(&*lit) : nullptr) {
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 110), 3.5), QPen(Qt::white, 1.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(placeOf(*part), radiusOf(*part), radiusOf(*part));
        }
    }
}

Qt::CursorShape ShapeHandles::cursorFor(const ShapeHandle& handle)
{
    if (const auto* side = std::get_if<ShapeSide>(&handle)) {
        return isUpright(*side) ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    }
    return Qt::OpenHandCursor;
}

QString ShapeHandles::adviceFor(const ShapeHandle& handle, const SculptBrush& brush)
{
    if (std::holds_alternative<std::size_t>(handle)) {
        return "Drag to pull the outline. The wheel sets how much of it follows.";
    }
    if (std::holds_alternative<ShapeSide>(handle)) {
        return "Drag to squash or stretch it.";
    }
    if (brush.isMirrored) {
        return "Drag to place it. Switch Mirror off to move it to one side.";
    }
    return handle == ShapeHandle(FacePart::Mouth) ? "Drag to place the mouth."
                                                  : "Drag to move the face.";
}

double ShapeHandles::radiusOf(FacePart part) const
{
    const double own = part == FacePart::Mouth ? m_face.mouthHalfWidth : m_face.eyeRadius;
    return std::max(grabDistance, own * m_toPixels.m11() + 4.0);
}

void ShapeHandles::paintSide(QPainter& painter, ShapeSide side, bool isLit) const
{
    const QPointF half = isUpright(side) ? QPointF(0.0, 11.0) : QPointF(11.0, 0.0);
    painter.setPen(QPen(isLit ? themeColours().accent : themeColours().muted, isLit ? 9.0 : 6.0,
                        Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(placeOf(side) - half, placeOf(side) + half);
}

} // namespace slimewright
