#pragma once

#include "model/format/project_files.h"

namespace slimewright {

/// JSON that JsonUtility reads, its C# classes, the script that builds a ring, and the meshes.
Files unityFilesOf(const Project& project);

} // namespace slimewright
