#pragma once

#include "model/shape/curve_path.h"
#include "model/shape/face_layout.h"

namespace slimewright {

/// Makes a coat fade from full strength at one point to nothing at another.
struct Fade {
    glm::dvec2 from{0.0};
    glm::dvec2 to{0.0};
    bool isRound = false; ///< On all sides of `from`, and not only toward `to`.
};

/// One stroke or patch of colour.
struct Coat {
    CurvePath path;
    Colour colour;
    double opacity = 1.0;
    double lineWidth = 0.0; ///< With none, the path is filled.
    std::optional<Fade> fade;
};

/// A slime's picture, from back to front, about its centre with Y up. The editor, PNG and SVG are
/// all painted from this. Every coat but the shadow lies within the body, so none needs clipping.
using ShapeDrawing = std::vector<Coat>;

/// A moment of a slime's idling.
struct Wobble {
    double phase = 0.0;    ///< In cycles. It loops at 1.
    double strength = 0.0; ///< 0 is at rest, and 1 the usual.
    bool isBlinking = false;
};

/// How long a cycle of the wobble takes, in s.
inline constexpr double wobbleSeconds = 1.6;

ShapeDrawing drawingOf(const ShapeLook& look, const Wobble& wobble = {});

/// The same skin and face on any outline, with no shadow. The outline must go round the origin.
ShapeDrawing drawingOf(const CurvePath& outline, const ShapeLook& look, const FaceLayout& face,
                       bool isBlinking);

/// Room for the whole drawing, with its shadow, at any phase of the usual wobble.
Extent frameOf(const ShapeLook& look);

} // namespace slimewright
