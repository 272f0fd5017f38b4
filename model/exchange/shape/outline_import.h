#pragma once

#include "model/exchange/shape/picture_figures.h"
#include "model/field/colour.h"
#include "model/shape/tracing.h"

#include <slimewright/result.h>

#include <filesystem>

namespace slimewright {

/// The figures of an SVG file, as a browser would show it, or of a PNG. There is at least one, and
/// the likeliest body is first. Their corners are in the file's own units, but with Y up.
Result<std::vector<PictureOutline>> readOutlines(const std::filesystem::path& file);

/// A design of its colour, with the usual face.
ShapeDesign designOf(const PictureOutline& outline, const Tracing& tracing);

} // namespace slimewright
