#pragma once

#include "widgets/editing/tools/stage_pointer.h"
#include "widgets/render/stage/plane_view.h"

#include <QPainter>

namespace slimewright {

/// Paints over a stage that is being edited: the grid, the wires with their plugs, the brush,
/// problems, and what is buried or about to be placed.
struct StageGuides {
    QPainter& painter;
    const PlaneView& view;
    const Projection& projection;
    const Document& document;
    const LevelScene& scene;
    const StagePointer& pointer;
    const Ground& ground; ///< As it is shown.

    /// The pointer may be outside the view.
    void paint(const std::optional<QPointF>& pointerPlace) const;

private:
    void paintGrid() const;
    void paintFallHeight() const;
    void paintWires() const;
    void paintWire(const QPolygonF& line, const QColor& colour) const;
    void paintPlugs() const;
    void paintWiring(const StagePointer::Wiring& wiring) const;
    void paintBrush(const Stroke& brush, const QPointF& place) const;
    void paintGhosts() const;
    void paintProblems() const;
};

} // namespace slimewright
