#pragma once

#include "physics/world/public_vectors.h"

#include <slimewright/items.h>

namespace slimewright {

/// Where a camera is and what it looks at. Its top is toward the world's up.
struct CameraPose {
    glm::dvec3 eye{0.0, 0.0, 1.0};
    glm::dvec3 target{0.0};
    double fieldOfView = 45.0;   ///< degrees, from bottom to top
    bool isOrthographic = false; ///< It then shows as much as it otherwise would at the target.

    bool operator==(const CameraPose&) const = default;
};

inline CameraPose poseOf(const HintView& view)
{
    return {fromPublic(view.eye), fromPublic(view.target), view.fieldOfView};
}

} // namespace slimewright
