#pragma once

#include "model/drawing/paths.h"
#include "model/drawing/tint.h"
#include "model/shape/shape_drawing.h"

#include <glm/mat3x2.hpp>

namespace slimewright {

/// Adds simple shapes to a Drawing, in a space of its own. It is cheap to copy, and the drawing
/// must outlive it.
class Sketch {
public:
    using OptionalFill = std::optional<Fill>;
    using OptionalPen = std::optional<Pen>;

    /// Its space is the drawing's pixels.
    explicit Sketch(Drawing& drawing)
        : m_drawing(&drawing)
    {
    }

    /// The same drawing, in a space that has that origin and those axes in this one.
    [[nodiscard]] Sketch within(const glm::dvec2& origin, const glm::dvec2& xAxis,
                                const glm::dvec2& yAxis) const;

    /// The same, with that length as its unit.
    [[nodiscard]] Sketch about(const glm::dvec2& origin, double unit) const
    {
        return within(origin, {unit, 0.0}, {0.0, unit});
    }

    [[nodiscard]] Sketch faded(double opacity) const;

    void path(Path path, OptionalFill fill, const OptionalPen& pen = {}) const;

    /// Between two opposite corners.
    void box(const glm::dvec2& first, const glm::dvec2& second, OptionalFill fill,
             double rounding = 0.0, const OptionalPen& pen = {}) const;
    void oval(const glm::dvec2& centre, const glm::dvec2& radii, OptionalFill fill,
              const OptionalPen& pen = {}) const;
    void disc(const glm::dvec2& centre, double radius, OptionalFill fill,
              const OptionalPen& pen = {}) const;
    void shape(const Polygon& corners, OptionalFill fill, const OptionalPen& pen = {}) const;
    void line(const Polygon& corners, const Pen& pen) const;

    /// A slice of a disc, from Y toward X.
    void dial(const glm::dvec2& centre, double radius, double fraction, const Tint& colour) const;

    /// It fades to nothing at the radius.
    void glow(const glm::dvec2& centre, double radius, const Tint& colour) const;

    /// A slime, whose lengths are in this space.
    void coats(const ShapeDrawing& slime) const;

    /// In the middle of the box, and as large as fits, up to that height of a line. It is never
    /// upside down.
    void text(const glm::dvec2& first, const glm::dvec2& second, std::string words,
              const Tint& colour, double height) const;

    /// One upright line.
    void label(const glm::dvec2& centre, double height, std::string words, const Tint& colour,
               const std::optional<DrawnLabel::Plate>& plate = {}) const;

private:
    [[nodiscard]] Vector2 pixelOf(const glm::dvec2& point) const;

    Drawing* m_drawing;
    glm::dmat3x2 m_toPixels{1.0};
    double m_opacity = 1.0;
};

Gradient gradientOf(const glm::dvec2& from, const Tint& first, const glm::dvec2& to,
                    const Tint& second);

/// From 0 to 1. It looks random, and is always the same for the same numbers.
double noiseAt(std::int64_t index, int channel);

inline int roundedToInt(double value)
{
    return static_cast<int>(std::lround(value));
}

} // namespace slimewright
