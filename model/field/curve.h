#pragma once

#include <vector>

namespace slimewright {

struct CurvePoint {
    double x = 0.0;
    double y = 0.0;

    bool operator==(const CurvePoint&) const = default;
};

/// A function drawn as straight lines through points, and level beyond the first and the last.
struct Curve {
    std::vector<CurvePoint> points; ///< At least one, in order of rising x.

    [[nodiscard]] double at(double x) const;

    bool operator==(const Curve&) const = default;
};

} // namespace slimewright
