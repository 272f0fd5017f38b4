#include "model/field/curve.h"

#include <algorithm>
#include <cmath>

namespace slimewright {

double Curve::at(double x) const
{
    const auto after = std::ranges::upper_bound(points, x, {}, &CurvePoint::x);
    if (after == points.begin()) {
        return points.front().y;
    }
    if (after == points.end()) {
        return points.back().y;
    }
    const CurvePoint& before = *(after - 1);
    return std::lerp(before.y, after->y, (x - before.x) / (after->x - before.x));
}

} // namespace slimewright
