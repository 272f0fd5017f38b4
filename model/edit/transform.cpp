#include "model/edit/transform.h"

namespace slimewright {
namespace {

/// The factor that is furthest from 1, for a size that serves two axes.
double boldest(double first, double second)
{
    return std::abs(std::log(first)) >= std::abs(std::log(second)) ? first : second;
}

template <class Shape>
void stretch(Shape& shape, const glm::dvec3& factors)
{
    if constexpr (requires { shape.size; }) {
        shape.size = tidied(shape.size * factors);
    } else if constexpr (requires { shape.radius; }) {
        shape.radius = tidied(shape.radius * boldest(factors.x, boldest(factors.y, factors.z)));
    }
}

void stretch(Cylinder& cylinder, const glm::dvec3& factors)
{
    cylinder.radius = tidied(cylinder.radius * boldest(factors.x, factors.z));
    cylinder.height = tidied(cylinder.height * factors.y);
}

void stretch(Fence& fence, const glm::dvec3& factors)
{
    fence.length = tidied(fence.length * factors.x);
    fence.height = tidied(fence.height * factors.y);
}

void stretch(PlacedMesh& mesh, const glm::dvec3& factors)
{
    mesh.scale = tidied(mesh.scale * factors);
}

void stretch(Spline& spline, const glm::dvec3& factors)
{
    for (SplinePoint& point : spline.points) {
        point = {tidied(point.position * factors), tidied(point.in * factors),
                 tidied(point.out * factors), point.tangents};
    }
}

void stretch(Terrain& terrain, const glm::dvec3& factors)
{
    stretch(terrain.outline, factors);
}

void stretch(Stroke& stroke, const glm::dvec3& factors)
{
    stretch(stroke.path, factors);
}

void stretch(Device& device, const glm::dvec3& factors)
{
    device.size = tidied(glm::dvec3(device.size, 0.0) * factors);
}

} // namespace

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
        std::visit([&](auto& shape) { stretch(shape, factors); }, object.shape);
        object = clampedToRanges(std::move(object));
    }
    object.position = glm::clamp(object.position, -Level::farthest, Level::farthest);
    return object;
}

} // namespace slimewright
