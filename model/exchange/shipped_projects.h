#pragma once

#include "model/project/project.h"

// The projects under projects/ are compiled into the programs, so that they are found wherever
// those are put, and so that trying one out cannot alter it.

namespace slimewright {

/// What New creates.
Result<Project> starterProject();

/// What the editor opens on its first run.
Result<Project> showcaseProject();

/// Another file that is compiled in, such as "web/slime.mjs".
std::string shippedText(const std::string& path);

} // namespace slimewright
