#pragma once

#include "model/edit/transform.h"
#include "widgets/editing/tools/gizmo.h"
#include "widgets/editing/tools/snapping.h"

#include <QString>

namespace slimewright {

/// Turns the pointer's travel on a part of a gizmo into a transform of what was there at the press.
struct GizmoDrag {
    Gizmo gizmo;
    GizmoPart part;
    Projection projection;
    QPointF pressed;

    struct Outcome {
        Transform transform;
        QString readout; ///< Such as "X 1.5 m".
    };

    /// A typed amount takes the place of the pointer: metres, degrees, a factor, or for a face the
    /// whole length.
    [[nodiscard]] Outcome to(const QPointF& place, const Snapping& snapping,
                             std::optional<double> typed) const;
};

} // namespace slimewright
