#pragma once

#include "model/project/address.h"

namespace slimewright {

/// One way in which two versions of a project differ.
struct Difference {
    std::string type; ///< "added", "removed", "renamed" or "changed".
    Address address;
    std::string key;    ///< Of the field that changed.
    std::string before; ///< As JSON, if it is one value that changed.
    std::string after;
    std::string message; ///< Such as "market: Rail 2 moved 0.5 m".
};

/// By what the files mean: how they are laid out, and whether a default is written, do not count.
std::vector<Difference> differencesBetween(const Project& before, const Project& after);

} // namespace slimewright
