#pragma once

#include "model/field/colour.h"
#include "model/shape/tracing.h"

#include <slimewright/result.h>

#include <filesystem>

namespace slimewright {

/// One closed shape in a drawing, without its holes.
struct SvgOutline {
    Polygon corners; ///< In the file's own units, but with Y up.
    Colour colour;
    bool isFilled = true;
    bool isOpaque = true;
    bool isBackground = false; ///< It is a rectangle round all the rest.
};

/// The visible outlines of an SVG file, with the likeliest body first. There is at least one.
/// A QGuiApplication must exist, since the file may have text.
Result<std::vector<SvgOutline>> readSvgOutlines(const std::filesystem::path& file);

/// A design of its colour, with the usual face.
ShapeDesign designOf(const SvgOutline& outline, const Tracing& tracing);

} // namespace slimewright
