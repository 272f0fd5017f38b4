#pragma once

namespace slimewright {

/// In metres. Y is up, and the axes are right-handed.
struct Vector3 {
    float x = 0.0F;
    float y = 0.0F;
    float z = 0.0F;
};

} // namespace slimewright
