#pragma once

#include "model/format/project_files.h"

namespace slimewright {

/// Each DataTable as CSV and as JSON, a header of their row structs, and the meshes. Two keys of a
/// table that differ only in letter case are refused, since Unreal takes them for one.
Result<Files> unrealFilesOf(const Project& project);

} // namespace slimewright
