#pragma once

#include "model/project/project.h"

#include <array>

namespace slimewright {

/// The base, ours and theirs.
using MergeSides = std::array<Project, 3>;

/// Gives each asset and row one key on all three sides, whichever side has renamed it, so that they
/// can be merged key by key. Every reference follows. Gives a sentence for each name that could not
/// be kept.
std::vector<std::string> alignNames(MergeSides& sides);

} // namespace slimewright
