#pragma once

#include "model/format/project_files.h"

namespace slimewright {

/// What `Slimewright::runtime` loads: the project's own format with its schemas, less what only the
/// editor needs.
Files runtimeFilesOf(const Project& project);

} // namespace slimewright
