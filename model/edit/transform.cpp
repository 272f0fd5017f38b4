#include "model/edit/transform.h"

#include "model/geometry/object_geometry.h"

namespace slimewright {

LevelObject transformed(LevelObject object, const Transform& transform)
{
    if (is<Group>(object)) {
        return object;
    }
    const glm::dmat3 axes = axesOf(object);
    object.position = tidied(transform.ofPoint(object.position));
    if (transform.turn != glm::dmat3(1.0)) {
        object.rotation = tidied(anglesOf(transform.turn * axes));
    }
    if (transform.stretch != glm::dvec3(1.0)) {
        const auto factor = [&](int axis) { return glm::length(transform.ofOffset(axes[axis])); };
        const glm::dvec3 factors(factor(0), factor(1), factor(2));
        stretchShape(object.shape, factors);
        object = clampedToRanges(std::move(object));
    }
    object.position = glm::clamp(object.position, -Level::farthest, Level::farthest);
    return object;
}

} // namespace slimewright
