#pragma once

#include "model/shape/face_layout.h"
#include "model/shape/sculpt.h"

#include <QTransform>
#include <variant>

namespace slimewright {

/// Something on the designer's canvas that can be dragged: the point on a ray, a side, or a part of
/// the face.
using ShapeHandle = std::variant<std::size_t, ShapeSide, FacePart>;

/// Where the handles of a shape are on the screen, and how they look.
class ShapeHandles {
public:
    /// The pixels that the handles of the sides need, beyond the shape.
    static constexpr double reach = 34.0;

    ShapeHandles(const ShapeLook& look, const QTransform& toPixels);

    [[nodiscard]] QPointF placeOf(const ShapeHandle& handle) const;

    /// Anywhere near the outline counts as its nearest point.
    [[nodiscard]] std::optional<ShapeHandle> at(const QPointF& pixel) const;

    /// The points that the brush would move with the lit one are marked as strongly as they would.
    void paint(QPainter& painter, const std::optional<ShapeHandle>& lit,
               const SculptBrush& brush) const;

    static Qt::CursorShape cursorFor(const ShapeHandle& handle);
    static QString adviceFor(const ShapeHandle& handle, const SculptBrush& brush);

private:
    [[nodiscard]] double radiusOf(FacePart part) const;
    void paintSide(QPainter& painter, ShapeSide side, bool isLit) const;

    Polygon m_points;
    FaceLayout m_face;
    QTransform m_toPixels;
};

} // namespace slimewright
