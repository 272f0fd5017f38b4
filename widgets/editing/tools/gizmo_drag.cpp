#include "widgets/editing/tools/gizmo_drag.h"

#include <glm/gtc/quaternion.hpp>

#include <numbers>

namespace slimewright {
namespace {

using Outcome = GizmoDrag::Outcome;

/// One step of a drag.
struct Step {
    const GizmoDrag& drag;
    QPointF place;
    const Snapping& snapping;
    std::optional<double> typed;
    const Gizmo& gizmo = drag.gizmo;
    int axis = drag.part.axis;
    Transform unmoved{.pivot = gizmo.pivot, .axes = gizmo.axes};

    [[nodiscard]] QString readout(double amount, const QString& unit) const
    {
        return QString("%1 %2%3").arg("XYZ"[axis]).arg(tidied(amount) + 0.0).arg(unit);
    }

    /// How far the pointer has gone along a line in the world.
    [[nodiscard]] double travelAlong(const glm::dvec3& point, const glm::dvec3& direction) const
    {
        const auto nearestTo = [&](const QPointF& pixel) {
            const Ray ray = drag.projection.rayThrough(pixel);
            const double along = glm::dot(ray.direction, direction);
            return glm::dot(ray.origin - point, direction - ray.direction * along) /
                   std::max(1.0 - along * along, 1e-4);
        };
        return nearestTo(place) - nearestTo(drag.pressed);
    }

    /// Along the world's axes it is the place that snaps, and along others the distance.
    [[nodiscard]] double snappedShift(int along, double shift) const
    {
        const double start = gizmo.axes == glm::dmat3(1.0) ? gizmo.pivot[along] : 0.0;
        return snapping.length(start + shift) - start;
    }

    [[nodiscard]] Outcome moveAlong() const
    {
        const double shift =
            typed.value_or(snappedShift(axis, travelAlong(gizmo.pivot, gizmo.axes[axis])));
        Outcome outcome{unmoved, readout(shift, " m")};
        outcome.transform.shift = gizmo.axes[axis] * shift;
        return outcome;
    }

    [[nodiscard]] Outcome moveAcross() const
    {
        const auto from =
            meetPlane(drag.projection.rayThrough(drag.pressed), gizmo.pivot, gizmo.axes[axis]);
        const auto to = meetPlane(drag.projection.rayThrough(place), gizmo.pivot, gizmo.axes[axis]);
        Outcome outcome{unmoved};
        for (const int along : {(axis + 1) % 3, (axis + 2) % 3}) {
            const double travel = from && to ? glm::dot(*to - *from, gizmo.axes[along]) : 0.0;
            outcome.transform.shift += gizmo.axes[along] * snappedShift(along, travel);
        }
        outcome.readout = QString("%1 m").arg(glm::length(outcome.transform.shift), 0, 'f', 2);
        return outcome;
    }

    [[nodiscard]] double turnOfPointer() const
    {
        const glm::dvec3& about = gizmo.axes[axis];
        const glm::dvec3 view = drag.projection.directionTo(gizmo.pivot);
        const auto from = meetPlane(drag.projection.rayThrough(drag.pressed), gizmo.pivot, about);
        const auto to = meetPlane(drag.projection.rayThrough(place), gizmo.pivot, about);
        if (from && to && std::abs(glm::dot(view, about)) > 0.2) {
            const glm::dvec3 first = *from - gizmo.pivot;
            const glm::dvec3 second = *to - gizmo.pivot;
            return std::atan2(glm::dot(glm::cross(first, second), about), glm::dot(first, second));
        }
        // A ring that is seen edge on is rolled by its near side.
        const double radius = Gizmo::pixels / drag.projection.scaleAt(gizmo.pivot);
        return travelAlong(gizmo.pivot, directionOr(glm::cross(view, about), worldUp)) / radius;
    }

    [[nodiscard]] Outcome turn() const
    {
        const double degrees = typed.value_or(snapping.degrees(glm::degrees(turnOfPointer())));
        Outcome outcome{unmoved, readout(degrees, "°")};
        if (degrees != 0.0) {
            outcome.transform.turn =
                glm::mat3_cast(glm::angleAxis(glm::radians(degrees), gizmo.axes[axis]));
        }
        return outcome;
    }

    [[nodiscard]] Outcome scale(bool isUniform) const
    {
        const QPointF moved = place - drag.pressed;
        const double pulled = isUniform
                                  ? std::exp((moved.x() - moved.y()) / (2.0 * Gizmo::pixels))
                                  : 1.0 + travelAlong(gizmo.pivot, gizmo.axes[axis]) *
                                              drag.projection.scaleAt(gizmo.pivot) / Gizmo::pixels;
        const double stepped =
            snapping.grid > 0.0 ? std::max(std::round(10.0 * pulled), 1.0) / 10.0 : pulled;
        const double factor = std::max(typed.value_or(stepped), 0.01);
        Outcome outcome{unmoved, readout(factor, " ×").mid(isUniform ? 2 : 0)};
        outcome.transform.stretch = glm::dvec3(isUniform ? factor : 1.0);
        outcome.transform.stretch[axis] = factor;
        return outcome;
    }

    [[nodiscard]] Outcome moveFace(const Solid& box) const
    {
        const glm::dvec3 outward = box.axes[axis] * drag.part.side;
        const double length = std::max(2.0 * box.halfSize[axis], 1e-3);
        const double pulled = length + travelAlong(box.centre + outward * (0.5 * length), outward);
        const double wanted = typed ? std::max(*typed, 0.01)
                                    : std::max({snapping.length(pulled), snapping.grid, 0.01});
        Outcome outcome{{.pivot = box.centre - outward * (0.5 * length), .axes = box.axes},
                        readout(wanted, " m")};
        outcome.transform.stretch[axis] = wanted / length;
        return outcome;
    }
};

} // namespace

Outcome GizmoDrag::to(const QPointF& place, const Snapping& snapping,
                      std::optional<double> typed) const
{
    const Step step{*this, place, snapping, typed};
    switch (part.kind) {
    case GizmoPart::Kind::Arrow:
        return step.moveAlong();
    case GizmoPart::Kind::Plane:
        return step.moveAcross();
    case GizmoPart::Kind::Ring:
        return step.turn();
    case GizmoPart::Kind::Stretch:
    case GizmoPart::Kind::Uniform:
        return step.scale(part.kind == GizmoPart::Kind::Uniform);
    case GizmoPart::Kind::Face:
        break;
    }
    return step.moveFace(gizmo.box.value_or(Solid{}));
}

} // namespace slimewright
