#include "model/geometry/level_solids.h"

#include "model/geometry/object_geometry.h"

#include <algorithm>

namespace slimewright {
namespace {

/// Null unless the object is a placed mesh, and the project has that mesh.
const Triangles* trianglesOf(const LevelObject& object, const Meshes& meshes)
{
    const auto* placed = std::get_if<PlacedMesh>(&object.shape);
    const auto mesh = placed != nullptr ? meshes.find(placed->mesh) : meshes.end();
    return mesh == meshes.end() ? nullptr : mesh->second.triangles.get();
}

std::vector<Solid> solidsOfMesh(const LevelObject& object, const Triangles& triangles)
{
    const auto& placed = std::get<PlacedMesh>(object.shape);
    const glm::dmat3 axes = axesOf(object);
    std::vector<Solid> solids;
    solids.reserve(triangles.faces.size());
    for (const Triangles::Face& face : triangles.faces) {
        const auto corner = [&](std::size_t index) {
            return axes * (placed.scale * triangles.vertices[face.corners[index]]);
        };
        const glm::dmat3 corners(corner(0), corner(1), corner(2));
        if (glm::length(glm::cross(corners[1] - corners[0], corners[2] - corners[0])) > 1e-10) {
            solids.push_back({.shape = Solid::Shape::Triangle,
                              .centre = object.position,
                              .axes = corners,
                              .isClimbable = placed.isClimbable});
        }
    }
    return solids;
}

Bounds boundsInOwnSpace(const LevelObject& object, const Meshes& meshes)
{
    if (const Triangles* triangles = trianglesOf(object, meshes)) {
        const glm::dvec3& scale = std::get<PlacedMesh>(object.shape).scale;
        const Bounds bounds = triangles->bounds();
        return {bounds.low * scale, bounds.high * scale};
    }
    return ownBoundsOf(object.shape);
}

} // namespace

std::vector<Solid> solidsOf(const LevelObject& object, const Meshes& meshes)
{
    if (const Triangles* triangles = trianglesOf(object, meshes)) {
        return solidsOfMesh(object, *triangles);
    }
    const glm::dmat3 axes = axesOf(object);
    std::vector<Solid> solids = ownPiecesOf(object.shape);
    for (Solid& solid : solids) {
        solid.centre = object.position + axes * solid.centre;
        solid.axes = axes;
    }
    return solids;
}

std::vector<Solid> solidsOf(const Level& level, const Meshes& meshes)
{
    std::vector<Solid> solids;
    for (const LevelObject& object : level.objects) {
        const std::vector<Solid> pieces = solidsOf(object, meshes);
        solids.insert(solids.end(), pieces.begin(), pieces.end());
    }
    return solids;
}

Solid outlineOf(const LevelObject& object, const Meshes& meshes)
{
    const Bounds bounds = boundsInOwnSpace(object, meshes);
    return {.centre = toWorld(object, bounds.centre()),
            .axes = axesOf(object),
            .halfSize = 0.5 * bounds.size()};
}

Nearest nearestSurface(std::span<const Solid> solids, const glm::dvec3& point)
{
    Nearest nearest{.distance = std::numeric_limits<double>::max()};
    for (const Solid& solid : solids) {
        nearest = std::ranges::min(nearest, nearestSurface(solid, point), {}, &Nearest::distance);
    }
    return nearest;
}

} // namespace slimewright
