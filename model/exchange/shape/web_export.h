#pragma once

#include "model/format/project_files.h"

namespace slimewright {

/// A shape's radii, points, colour, face and genes, as a JSON object that slime.mjs can draw.
std::string webJsonOf(const ShapeDesign& design);

/// An SVG of each shape but the drafts, with shapes.json, slime.mjs and a page that uses them.
Result<Files> webFilesOf(const Project& project);

} // namespace slimewright
