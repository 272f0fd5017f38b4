#pragma once

#include <string>
#include <vector>

namespace slimewright {

/// Something in a file that no field describes, such as a game's own data. It is kept as it is.
struct UnknownKey {
    std::vector<std::string> path; ///< The keys that lead to it from its record.
    std::string json;

    auto operator<=>(const UnknownKey&) const = default;
};

using UnknownKeys = std::vector<UnknownKey>;

} // namespace slimewright
