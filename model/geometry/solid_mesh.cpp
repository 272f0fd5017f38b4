#include "model/geometry/solid_mesh.h"

#include <array>
#include <numbers>
#include <span>

namespace slimewright {
namespace {

using FaceCorners = std::vector<glm::vec3>;

/// Adds a flat, convex face whose corners run anticlockwise.
void addFace(Mesh& mesh, std::span<const glm::vec3> corners)
{
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const glm::vec3 normal =
        glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    for (const glm::vec3& corner : corners) {
        mesh.vertices.push_back({corner, normal});
    }
    for (std::uint32_t index = 2; index < corners.size(); ++index) {
        for (const std::uint32_t corner : {first, first + index - 1, first + index}) {
            mesh.indices.push_back(corner);
        }
    }
}

/// Stretches a profile by `reach` each way. It runs anticlockwise as seen from the tip of `reach`.
Mesh prism(const FaceCorners& profile, const glm::vec3& reach)
{
    Mesh mesh;
    mesh.vertices.reserve(6 * profile.size());
    mesh.indices.reserve(12 * profile.size());
    FaceCorners nearCap(profile.size());
    FaceCorners farCap(profile.size());
    for (std::size_t index = 0; index < profile.size(); ++index) {
        const glm::vec3& corner = profile[index];
        const glm::vec3& next = profile[(index + 1) % profile.size()];
        addFace(mesh, std::array{corner - reach, next - reach, next + reach, corner + reach});
        nearCap[index] = corner + reach;
        farCap[profile.size() - 1 - index] = corner - reach;
    }
    addFace(mesh, nearCap);
    addFace(mesh, farCap);
    return mesh;
}

Mesh cylinder(const glm::vec3& half)
{
    const auto directionsRound = [](int sides) {
        std::vector<glm::dvec3> directions;
        directions.reserve(static_cast<std::size_t>(sides));
        for (int side = 0; side < sides; ++side) {
            directions.push_back(directionOf(2.0 * std::numbers::pi * side / sides));
        }
        return directions;
    };
    static const std::vector<glm::dvec3> ofThin = directionsRound(12);
    static const std::vector<glm::dvec3> ofThick = directionsRound(40);
    FaceCorners circle;
    for (const glm::dvec3& direction : half.x < 0.15F ? ofThin : ofThick) {
        circle.emplace_back(direction * double{half.x});
    }
    Mesh mesh = prism(circle, {0.0F, half.y, 0.0F});
    for (Vertex& vertex : mesh.vertices) {
        if (std::abs(vertex.normal.y) < 0.5F) {
            vertex.normal = glm::normalize(glm::vec3(vertex.position.x, 0.0F, vertex.position.z));
        }
    }
    return mesh;
}

Mesh meshInOwnSpace(Solid::Shape shape, const glm::vec3& half)
{
    FaceCorners profile = {
        {0.0F, -half.y, half.z}, {0.0F, -half.y, -half.z}, {0.0F, half.y, -half.z}};
    switch (shape) {
    case Solid::Shape::Cylinder:
        return cylinder(half);
    case Solid::Shape::Triangle:
    case Solid::Shape::Capsule:
    case Solid::Shape::Hull:
        // A placed mesh is drawn from its own triangles. No level has the other two.
        return {};
    case Solid::Shape::Box:
        profile.emplace_back(0.0F, half.y, half.z);
        break;
    case Solid::Shape::Wedge:
        break;
    }
    return prism(profile, {half.x, 0.0F, 0.0F});
}

} // namespace

Mesh meshOf(const Solid& solid)
{
    Mesh mesh = meshInOwnSpace(solid.shape, solid.halfSize);
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = solid.centre + solid.axes * glm::dvec3(vertex.position);
        vertex.normal = solid.axes * glm::dvec3(vertex.normal);
    }
    return mesh;
}

} // namespace slimewright
