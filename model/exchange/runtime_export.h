#pragma once

#include "model/project/project.h"

#include <filesystem>

namespace slimewright {

/// Writes what `Slimewright::runtime` loads: the project's own format, checked and canonical. A
/// project with errors is refused. Gives the paths written, within the folder.
Result<std::vector<std::string>> exportForRuntime(const Project& project,
                                                  const std::filesystem::path& folder);

} // namespace slimewright
