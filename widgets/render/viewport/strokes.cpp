#include "widgets/render/viewport/strokes.h"

#include <QPainter>
#include <numbers>

namespace slimewright {

void Strokes::line(const glm::dvec3& from, const glm::dvec3& to)
{
    if (const auto line = m_projection.project(from, to)) {
        m_lines.append(*line);
    }
}

void Strokes::arrow(const glm::dvec3& from, const glm::dvec3& to)
{
    const auto shaft = m_projection.project(from, to);
    if (!shaft) {
        return;
    }
    m_lines.append(*shaft);
    for (const double turn : {-155.0, 155.0}) {
        const double length = std::min(6.0, 0.5 * shaft->length());
        m_lines.append(QLineF::fromPolar(length, shaft->angle() + turn).translated(shaft->p2()));
    }
}

void Strokes::circle(const glm::dvec3& centre, double radius, const glm::dvec3& first,
                     const glm::dvec3& second, bool isDashed)
{
    const int pieces = isDashed ? 72 : 28;
    const auto point = [&](int piece) {
        const double angle = 2.0 * std::numbers::pi * piece / pieces;
        return centre + (first * std::cos(angle) + second * std::sin(angle)) * radius;
    };
    for (int piece = 0; piece < pieces; piece += isDashed ? 2 : 1) {
        line(point(piece), point(piece + 1));
    }
}

void Strokes::levelCircle(const glm::dvec3& centre, double radius, bool isDashed)
{
    circle(centre, radius, {1.0, 0.0, 0.0}, {0.0, 0.0, 1.0}, isDashed);
}

void Strokes::path(std::span<const glm::dvec3> points)
{
    for (std::size_t index = 1; index < points.size(); ++index) {
        line(points[index - 1], points[index]);
    }
}

void Strokes::ball(const glm::dvec3& centre, double radius, bool isDashed)
{
    const glm::dvec3 view = m_projection.directionTo(centre);
    const glm::dvec3 right = directionOr(glm::cross(view, worldUp), {1.0, 0.0, 0.0});
    circle(centre, radius, right, glm::cross(right, view), isDashed);
    levelCircle(centre, radius, isDashed);
}

void Strokes::box(const Solid& box)
{
    const auto corner = [&](unsigned bits) {
        const glm::dvec3 signs = glm::dvec3(bits & 1U, (bits >> 1U) & 1U, bits >> 2U) * 2.0 - 1.0;
        return box.centre + box.axes * (signs * box.halfSize);
    };
    for (unsigned bits = 0; bits < 8; ++bits) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            if ((bits & axis) == 0) {
                line(corner(bits), corner(bits | axis));
            }
        }
    }
}

double Strokes::distanceTo(const QPointF& place) const
{
    double nearest = std::numeric_limits<double>::max();
    for (const QLineF& line : m_lines) {
        nearest =
            std::min(nearest, QLineF(line.pointAt(fractionNearest(line, place)), place).length());
    }
    return nearest;
}

void Strokes::paint(QPainter& painter, QRgb colour, double width) const
{
    // Qt strokes a pen of one pixel many times faster than a wider one.
    constexpr qsizetype mostWideLines = 400;
    painter.setPen(QPen(QColor(colour), m_lines.size() > mostWideLines ? 0.0 : width, Qt::SolidLine,
                        Qt::FlatCap));
    painter.drawLines(m_lines);
}

double fractionNearest(const QLineF& line, const QPointF& place)
{
    return fractionNearest({line.x1(), line.y1(), 0.0}, {line.x2(), line.y2(), 0.0},
                           {place.x(), place.y(), 0.0});
}

QRectF patchOfTag(const QPainter& painter, const QPointF& place, const QString& text)
{
    const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(10, 2);
    return {place + QPointF(9.0, -0.5 * size.height()), size};
}

void paintTag(QPainter& painter, const QPointF& place, const QString& text, QRgb colour)
{
    const QRectF patch = patchOfTag(painter, place, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour));
    painter.drawRoundedRect(patch, 4.0, 4.0);
    painter.setPen(Qt::white);
    painter.drawText(patch, Qt::AlignCenter, text);
}

} // namespace slimewright
