#pragma once

#include "model/geometry/level_solids.h"
#include "model/geometry/mesh.h"

namespace slimewright {

struct FigureVertex {
    glm::vec3 position{0.0F};
    glm::vec3 normal{0.0F};
    glm::vec3 colour{0.0F};
    glm::vec4 onFace{0.0F}; ///< Metres from a corner of its face, then that face's size, or 0.
    float climbable = 0.0F; ///< 1 or 0.
};

/// An item has no triangles, since its look is in the items table.
struct FigureItem {
    std::string item;
    glm::dvec3 position{0.0}; ///< Under its ball.
};

/// The triangles by which an object is seen and picked, in the world.
struct Figure {
    std::vector<FigureVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<FigureItem> items;
    Bounds bounds;

    /// A figure that `shifted` gave has no triangles of its own. It shows this one's, moved.
    std::shared_ptr<const Figure> original;
    glm::dvec3 shift{0.0};

    /// The figure that has the triangles.
    [[nodiscard]] const Figure& source() const { return original ? *original : *this; }
};

/// An object's figure stays the same pointer for as long as it looks the same.
using Figures = std::vector<std::shared_ptr<const Figure>>;

/// The objects must be `expanded`. A missing mesh or prefab is shown by a placeholder.
/// Room is made at once for as many triangles as an `earlier` figure of the same objects has.
Figure figureOf(std::span<const LevelObject> objects, const Meshes& meshes = {},
                const Figure* earlier = nullptr);

/// It costs the same however many triangles there are. The original must have its own.
Figure shifted(std::shared_ptr<const Figure> original, const glm::dvec3& shift);

/// One for each object of a level, which must be `expanded`.
Figures figuresOf(const Level& level, const Meshes& meshes);

/// A ball about the origin.
Figure figureOfBall(double radius, Colour colour);

struct RayHit {
    double distance = 0.0; ///< m
    glm::dvec3 normal{0.0};
};

bool meets(const Ray& ray, const Bounds& bounds);

/// Where the ray first meets a face that is turned toward it, or an item.
std::optional<RayHit> castRay(const Figure& figure, const Ray& ray);

} // namespace slimewright
