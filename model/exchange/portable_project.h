#pragma once

#include "model/project/project.h"

namespace slimewright {

/// Which names an export replaces.
enum class Unportable {
    CaseTwins, ///< Those that differ from another only in case.
    All        ///< Also the names of assets that Windows refuses.
};

/// The project with those names replaced by ones that are safe everywhere. Nothing if it has none.
std::optional<Project> withPortableNames(const Project& project, Unportable which);

} // namespace slimewright
