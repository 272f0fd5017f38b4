#include "widgets/editing/tools/gizmo.h"

#include "widgets/render/viewport/strokes.h"

#include <QPainter>
#include <numbers>

namespace slimewright {
namespace {

using Kind = GizmoPart::Kind;

constexpr double grabRadius = 7.0; // pixels
constexpr std::array<QRgb, 3> axisColours = {0xe0442e, 0x1f9e57, 0x2b6fe6};

QPolygonF projected(const Projection& projection, const std::vector<glm::dvec3>& points)
{
    QPolygonF polygon;
    for (const glm::dvec3& point : points) {
        const std::optional<QPointF> place = projection.project(point);
        if (!place) {
            return {};
        }
        polygon.append(*place);
    }
    return polygon;
}

QPolygonF squareAt(const QPointF& centre, double half)
{
    return QRectF(centre - QPointF(half, half), QSizeF(2.0 * half, 2.0 * half));
}

QPolygonF arrowHead(const QLineF& shaft)
{
    const auto from = [&](double length, double turn) {
        return shaft.p2() + QLineF::fromPolar(length, shaft.angle() + turn).p2();
    };
    return QPolygonF({from(13.0, 0.0), from(5.5, 90.0), from(5.5, -90.0)});
}

void addFaces(std::vector<Gizmo::Shape>& shapes, const Solid& box, const glm::dvec3& pivot,
              const Projection& projection)
{
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {1.0, -1.0}) {
            const glm::dvec3 centre = box.centre + box.axes[axis] * (side * box.halfSize[axis]);
            const bool isEndOn =
                std::abs(glm::dot(projection.directionTo(centre), box.axes[axis])) > 0.985;
            const std::optional<QPointF> place = projection.project(centre);
            if (place && !isEndOn && glm::distance(centre, pivot) > 1e-3) {
                shapes.push_back({{Kind::Face, axis, side}, {}, squareAt(*place, 4.0)});
            }
        }
    }
}

QPolygonF ringOf(const Gizmo& gizmo, int axis, double radius, const Projection& projection)
{
    constexpr int pieces = 48;
    std::vector<glm::dvec3> points;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double angle = 2.0 * std::numbers::pi * piece / pieces;
        points.push_back(gizmo.pivot + radius * (gizmo.axes[(axis + 1) % 3] * std::cos(angle) +
                                                 gizmo.axes[(axis + 2) % 3] * std::sin(angle)));
    }
    return projected(projection, points);
}

double distanceTo(const Gizmo::Shape& shape, const QPointF& place)
{
    // A small patch is easier to miss than a line, so near one it wins.
    if (!shape.patch.isEmpty() &&
        (shape.part.kind == Kind::Plane
             ? shape.patch.containsPoint(place, Qt::OddEvenFill)
             : shape.patch.boundingRect().adjusted(-3.0, -3.0, 3.0, 3.0).contains(place))) {
        return shape.part.kind == Kind::Plane ? 3.0 : -1.0;
    }
    double nearest = std::numeric_limits<double>::max();
    for (qsizetype index = 1; index < shape.line.size(); ++index) {
        const QLineF line(shape.line[index - 1], shape.line[index]);
        nearest =
            std::min(nearest, QLineF(line.pointAt(fractionNearest(line, place)), place).length());
    }
    return nearest;
}

} // namespace

std::vector<Gizmo::Shape> Gizmo::shapes(const Projection& projection) const
{
    const std::optional<QPointF> middle = projection.project(pivot);
    std::vector<Shape> all;
    if (box && mode != GizmoMode::Rotate) {
        addFaces(all, *box, pivot, projection);
    }
    const double size = pixels / projection.scaleAt(pivot);
    for (int axis = isFlat && mode == GizmoMode::Rotate ? 2 : 0; axis < 3 && middle; ++axis) {
        const double endOn = std::abs(glm::dot(projection.directionTo(pivot), axes[axis]));
        const QPolygonF shaft =
            projected(projection, {pivot + axes[axis] * (0.16 * size), pivot + axes[axis] * size});
        if (mode == GizmoMode::Rotate) {
            all.push_back({{Kind::Ring, axis}, ringOf(*this, axis, 0.9 * size, projection)});
        } else if (endOn < 0.97 && !shaft.isEmpty()) {
            const bool isMove = mode == GizmoMode::Move;
            all.push_back({{isMove ? Kind::Arrow : Kind::Stretch, axis},
                           shaft,
                           isMove ? arrowHead({shaft[0], shaft[1]}) : squareAt(shaft[1], 5.5)});
        }
        if (mode == GizmoMode::Move && endOn > 0.25) {
            const auto corner = [&](double first, double second) {
                return pivot +
                       size * (axes[(axis + 1) % 3] * first + axes[(axis + 2) % 3] * second);
            };
            all.push_back({{Kind::Plane, axis},
                           {},
                           projected(projection, {corner(0.25, 0.25), corner(0.48, 0.25),
                                                  corner(0.48, 0.48), corner(0.25, 0.48)})});
        }
    }
    if (mode == GizmoMode::Scale && middle) {
        all.push_back({{Kind::Uniform}, {}, squareAt(*middle, 7.0)});
    }
    return all;
}

std::optional<GizmoPart> Gizmo::partAt(const Projection& projection, const QPointF& place) const
{
    std::optional<GizmoPart> part;
    double nearest = grabRadius;
    for (const Shape& shape : shapes(projection)) {
        if (const double distance = distanceTo(shape, place); distance < nearest) {
            nearest = distance;
            part = shape.part;
        }
    }
    return part;
}

void Gizmo::paint(QPainter& painter, const Projection& projection,
                  const std::optional<GizmoPart>& highlighted) const
{
    std::vector<Shape> all = shapes(projection);
    // What wins a click is drawn on top.
    std::ranges::reverse(all);
    for (const auto& [part, line, patch] : all) {
        const bool isLit = part == highlighted;
        const auto axis = static_cast<std::size_t>(part.axis);
        const QColor own =
            part.kind == Kind::Uniform ? QColor(0x707a88) : QColor(axisColours.at(axis));
        QColor colour = isLit ? QColor(0xffd21f) : own;

        painter.setPen(QPen(QColor(255, 255, 255, 170), isLit ? 6.0 : 4.5));
        painter.drawPolyline(line);
        painter.setPen(QPen(colour, isLit ? 4.0 : 2.5));
        painter.drawPolyline(line);
        colour.setAlpha(part.kind == Kind::Plane ? 150 : 255);
        painter.setPen(QPen(isLit ? Qt::black : Qt::white, 1.2));
        painter.setBrush(colour);
        painter.drawPolygon(patch);

        if (!line.isEmpty()) {
            const QPointF end = line[part.kind == Kind::Ring ? line.size() / 8 : 1];
            painter.setPen(own.darker(150));
            painter.drawText(end + QPointF(9.0, -7.0), QString(QChar("XYZ"[axis])));
        }
    }
}

} // namespace slimewright
