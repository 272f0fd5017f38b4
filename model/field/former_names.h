#pragma once

#include <string>
#include <vector>

namespace slimewright {

/// The keys that an asset or a row had before it was renamed, from the oldest. A saved game finds
/// it by them, and a merge knows by them that it is the same one.
using FormerNames = std::vector<std::string>;

} // namespace slimewright
