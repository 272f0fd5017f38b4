#pragma once

#include "model/geometry/solid.h"
#include "widgets/render/viewport/projection.h"

#include <QPolygonF>

class QPainter;

namespace slimewright {

enum class GizmoMode { Move, Rotate, Scale };

/// Something on a gizmo that can be dragged.
struct GizmoPart {
    enum class Kind {
        Arrow,   ///< Moves along the axis.
        Plane,   ///< Moves across the axis.
        Ring,    ///< Turns about the axis.
        Stretch, ///< Scales along the axis.
        Uniform, ///< Scales along all three.
        Face     ///< Moves one face of the box, and leaves the opposite one.
    };

    Kind kind = Kind::Arrow;
    int axis = 0;
    double side = 1.0; ///< Of a face: 1 or -1.

    bool operator==(const GizmoPart&) const = default;
};

/// The controls for moving, turning and scaling, at the same size on screen wherever they are.
struct Gizmo {
    static constexpr double pixels = 84.0; ///< The length of an arrow.

    GizmoMode mode = GizmoMode::Move;
    glm::dvec3 pivot{0.0};
    glm::dmat3 axes{1.0};
    std::optional<Solid> box; ///< Whose faces can be dragged.
    bool isFlat = false;      ///< It turns only about Z.

    /// A part as it is seen: a line, a filled patch, or both.
    struct Shape {
        GizmoPart part;
        QPolygonF line;
        QPolygonF patch;
    };

    /// Parts that are seen end on or edge on, and so could not be steered, are left out.
    [[nodiscard]] std::vector<Shape> shapes(const Projection& projection) const;

    [[nodiscard]] std::optional<GizmoPart> partAt(const Projection& projection,
                                                  const QPointF& place) const;

    void paint(QPainter& painter, const Projection& projection,
               const std::optional<GizmoPart>& highlighted) const;
};

} // namespace slimewright
