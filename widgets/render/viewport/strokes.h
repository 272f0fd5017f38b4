#pragma once

#include "model/geometry/solid.h"
#include "widgets/render/viewport/projection.h"

#include <QColor>
#include <QList>
#include <QRectF>
#include <span>

class QPainter;

namespace slimewright {

/// Collects lines in the world, and strokes them all at once.
class Strokes {
public:
    explicit Strokes(const Projection& projection)
        : m_projection(projection)
    {
    }

    void line(const glm::dvec3& from, const glm::dvec3& to);
    void path(std::span<const glm::dvec3> points);
    void arrow(const glm::dvec3& from, const glm::dvec3& to);

    /// The axes must be of unit length and at right angles.
    void circle(const glm::dvec3& centre, double radius, const glm::dvec3& first,
                const glm::dvec3& second, bool isDashed = false);
    void levelCircle(const glm::dvec3& centre, double radius, bool isDashed = false);

    /// Its outline as it is seen, and its equator.
    void ball(const glm::dvec3& centre, double radius, bool isDashed = false);
    void box(const Solid& box);

    /// In pixels, to the nearest line.
    [[nodiscard]] double distanceTo(const QPointF& place) const;

    void paint(QPainter& painter, QRgb colour, double width) const;

private:
    const Projection& m_projection;
    QList<QLineF> m_lines;
};

/// How far along the line, as a fraction, it is nearest to the place.
double fractionNearest(const QLineF& line, const QPointF& place);

/// The room that a tag takes.
QRectF patchOfTag(const QPainter& painter, const QPointF& place, const QString& text);

/// A few words beside a place in the picture.
void paintTag(QPainter& painter, const QPointF& place, const QString& text, QRgb colour);

} // namespace slimewright
