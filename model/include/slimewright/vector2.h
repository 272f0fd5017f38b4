#pragma once

namespace slimewright {

/// With Y up.
struct Vector2 {
    double x = 0.0;
    double y = 0.0;
};

} // namespace slimewright
