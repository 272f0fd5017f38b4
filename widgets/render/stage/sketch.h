#pragma once

#include "model/project/level.h"
#include "widgets/render/stage/plane_view.h"

#include <QPainter>

namespace slimewright {

/// Paints simple shapes in centimetres, with Y up, about some place in a stage.
class Sketch {
public:
    /// While it lasts, the painter is in that space.
    Sketch(QPainter& painter, const PlaneView& view, const glm::dvec2& origin,
           const glm::dvec2& up = {0.0, 1.0});
    ~Sketch();
    Sketch(const Sketch&) = delete;
    Sketch& operator=(const Sketch&) = delete;

    /// Between two opposite corners.
    void box(const QPointF& first, const QPointF& second, const QBrush& brush,
             double rounding = 0.0) const;
    void disc(const QPointF& centre, double radius, const QBrush& brush) const;
    void shape(const QPolygonF& corners, const QBrush& brush) const;
    void line(const QPointF& from, const QPointF& to, const QColor& colour, double width) const;
    /// A slice of a disc, clockwise from the top.
    void dial(const QPointF& centre, double radius, double fraction, const QColor& colour) const;
    /// It fades to nothing at the radius.
    void glow(const QPointF& centre, double radius, const QColor& colour) const;
    /// In the middle of the box, and as large as fits, up to that height of a line. It is never
    /// upside down.
    void text(const QPointF& first, const QPointF& second, const QString& words,
              const QColor& colour, double height) const;

private:
    QPainter& m_painter;
};

inline QColor colourOf(const Colour& colour)
{
    return QColor::fromRgb(colour.rgb);
}

/// That fraction of the way from one colour to the other.
QColor mixed(const QColor& from, const QColor& to, double fraction);

QBrush gradientOf(const QPointF& from, const QColor& first, const QPointF& to,
                  const QColor& second);

/// From 0 to 1. It looks random, and is always the same for the same numbers.
double noiseAt(std::int64_t index, int channel);

/// The colours that a stage's devices share.
namespace paint {

inline constexpr QColor darkSteel(0x2b, 0x33, 0x42);
inline constexpr QColor steel(0x5f, 0x6e, 0x86);
inline constexpr QColor lightSteel(0xc3, 0xcf, 0xdf);
inline constexpr QColor live(0x5c, 0xf0, 0x9a);
inline constexpr QColor danger(0xff, 0x4d, 0x5e);
inline constexpr QColor caution(0xff, 0xc8, 0x3d);
inline constexpr QColor wood(0xc9, 0x8f, 0x4e);

} // namespace paint

} // namespace slimewright
