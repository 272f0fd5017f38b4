#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <vector>

namespace slimewright {

struct Vertex {
    glm::vec3 position{0.0F};
    glm::vec3 normal{0.0F};
};

/// Triangles, wound anticlockwise as seen from outside.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    void addQuad(std::uint32_t first, std::uint32_t second, std::uint32_t third,
                 std::uint32_t fourth)
    {
        indices.insert(indices.end(), {first, second, third, first, third, fourth});
    }
};

} // namespace slimewright
