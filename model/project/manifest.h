#pragma once

#include "model/field/description.h"
#include "model/field/unknown_key.h"

namespace slimewright {

/// The settings of the project as a whole.
struct Manifest {
    std::string name = "Untitled";
    std::string startLevel;
    std::string playerSlime;
    int inheritance = 2; ///< The version of the algorithm.
    UnknownKeys unknownKeys;

    bool operator==(const Manifest&) const = default;
};

const Description<Manifest>& describe(const Manifest& manifest);

} // namespace slimewright
