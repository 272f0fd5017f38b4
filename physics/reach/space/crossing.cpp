#include "physics/reach/space/crossing.h"

namespace slimewright::reach {
namespace {

std::optional<Crossing> crossingOfUpright(const Solid& solid, const glm::dvec2& place,
                                          double radius)
{
    const double top = solid.centre.y + solid.halfSize.y;
    const Nearest side = nearestSurface(solid, raisedTo(place, top));
    const double beside = std::max(0.0, side.distance);
    if (beside >= radius) {
        return std::nullopt;
    }
    const double above = std::sqrt(radius * radius - beside * beside);
    return Crossing{solid.centre.y - solid.halfSize.y - above, top + above,
                    (horizontal(side.normal) * beside + worldUp * above) / radius};
}

} // namespace

std::optional<Crossing> crossingOf(const Solid& solid, const glm::dvec2& place, double radius)
{
    if (isUpright(solid)) {
        return crossingOfUpright(solid, place, radius);
    }
    const Bounds around = solid.bounds().grownBy(1.01 * radius + 0.01);
    const glm::dvec3 rise = worldUp * around.size().y;
    const auto top = sweepBall(solid, raisedTo(place, around.high.y), -rise, radius);
    if (!top) {
        return std::nullopt;
    }
    const double high = around.high.y - top->fraction * rise.y;
    const auto bottom = sweepBall(solid, raisedTo(place, around.low.y), rise, radius);
    return Crossing{bottom ? around.low.y + bottom->fraction * rise.y : high, high, top->normal};
}

bool isUpright(const Solid& solid)
{
    const bool isPrism = solid.shape == Solid::Shape::Box || solid.shape == Solid::Shape::Cylinder;
    return isPrism && solid.axes[1].y > 1.0 - 1e-14;
}

} // namespace slimewright::reach
