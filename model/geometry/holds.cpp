#include "model/geometry/holds.h"

#include <algorithm>

namespace slimewright {
namespace {

Hold handleOf(const LevelObject& object, const Level& level, const Meshes& meshes)
{
    const auto& handle = std::get<Handle>(object.shape);
    Hold hold{.kind = Hold::Kind::Handle,
              .id = object.id,
              .position = object.position,
              .radius = handle.radius,
              .speed = handle.speed,
              .wallNormal = axesOf(object)[2],
              .returns = handle.returns};
    for (const LevelObject& other : level.objects) {
        if (isVolume(other) && other.parent == object.id) {
            hold.volume.parts.push_back(other);
        } else if (other.id == handle.wall) {
            if (const std::vector<Solid> wall = solidsOf(other, meshes); !wall.empty()) {
                hold.wallNormal = nearestSurface(wall, object.position).normal;
            }
        }
    }
    return hold;
}

} // namespace

bool Volume::contains(const glm::dvec3& point) const
{
    return std::ranges::any_of(parts, [&](const LevelObject& part) {
        const auto* sphere = std::get_if<VolumeSphere>(&part.shape);
        return sphere != nullptr ? glm::distance(point, part.position) <= sphere->radius
                                 : nearestSurface(outlineOf(part), point).distance <= 0.0;
    });
}

std::vector<Hold> holdsOf(const Level& level, const Meshes& meshes)
{
    std::vector<Hold> holds;
    for (const LevelObject& object : level.objects) {
        if (const auto* point = std::get_if<AttachPoint>(&object.shape)) {
            holds.push_back({Hold::Kind::Point, object.id, object.position, point->radius});
        } else if (const auto* spline = std::get_if<Spline>(&object.shape)) {
            holds.push_back({Hold::Kind::Spline, object.id, object.position, spline->radius,
                             spline->speed, std::make_shared<const SplinePath>(object)});
        } else if (is<Handle>(object)) {
            holds.push_back(handleOf(object, level, meshes));
        }
    }
    return holds;
}

} // namespace slimewright
