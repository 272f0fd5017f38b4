#pragma once

#include "widgets/editing/tools/level_pointer.h"

namespace slimewright {

/// Paints over a level that is being edited: what has no surface, what is selected, and what a
/// click would do.
struct LevelPainter {
    QPainter& painter;
    const Projection& projection;
    const Document& document;
    const LevelScene& scene;
    const LevelPointer& pointer;
    bool outlinesHovered = true;

    void paint(const QPointF& pointerPlace) const;

private:
    void paintGrid() const;
    void paintObjects() const;
    void paintSpline(const LevelObject& spline) const;
    void paintPreview() const;
};

} // namespace slimewright
