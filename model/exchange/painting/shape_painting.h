#pragma once

#include "model/shape/in_betweens.h"
#include "model/shape/shape_drawing.h"

#include <QImage>
#include <QPainterPath>
#include <QTransform>

namespace slimewright {

inline QPointF pointOf(const glm::dvec2& place)
{
    return {place.x, place.y};
}

QPainterPath pathOf(const CurvePath& path);

/// From a shape's lengths to pixels, so that the frame stands at the foot of the rectangle and is
/// as large as fits.
QTransform fitting(const Extent& frame, const QRectF& rect);

void paintDrawing(QPainter& painter, const ShapeDrawing& drawing, const QTransform& toPixels);

/// A slime at rest, standing in the rectangle.
void paintShape(QPainter& painter, const ShapeLook& look, const QRectF& rect);

/// The frames of a sprite sheet.
struct ShapeFilm {
    std::vector<ShapeDrawing> frames; ///< They stand on one line, at 0.
    Extent frame;                     ///< Room for any of them.

    void add(const ShapeLook& look, const Wobble& wobble = {});
};

/// One cycle, which loops.
ShapeFilm filmOfWobble(const ShapeLook& look, int frames);

/// From the first parent to the second. There must be two frames or more.
ShapeFilm filmOfMorph(const InBetweens& way, MixMethod method, int frames);

/// Square cells of that side on a clear ground, left to right in rows of up to eight.
QImage sheetOf(const ShapeFilm& film, int side);

} // namespace slimewright
