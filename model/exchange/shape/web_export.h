#pragma once

#include "model/project/project.h"

#include <filesystem>

namespace slimewright {

/// A shape's radii, points, colour, face and genes, as a JSON object that slime.mjs can draw.
std::string webJsonOf(const ShapeDesign& design);

/// Writes an SVG of each shape but the drafts, with shapes.json, slime.mjs and a page that uses
/// them. A project with errors is refused. Gives the paths written, within the folder.
Result<std::vector<std::string>> exportForWeb(const Project& project,
                                              const std::filesystem::path& folder);

} // namespace slimewright
