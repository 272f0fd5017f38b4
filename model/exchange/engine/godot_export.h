#pragma once

#include "model/format/project_files.h"

namespace slimewright {

/// A scene in Godot 3's text format for each level, and the tables as JSON. Godot's axes and units
/// are ours.
Files godotFilesOf(const Project& project);

} // namespace slimewright
