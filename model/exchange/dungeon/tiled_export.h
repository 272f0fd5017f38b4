#pragma once

#include "model/format/project_files.h"

namespace slimewright {

/// A folder for each dungeon, with a Tiled map for each room, their tileset, and the room graph. It
/// is of the pinned dungeon, or else of seed 1.
Result<Files> tiledFilesOf(const Project& project);

} // namespace slimewright
