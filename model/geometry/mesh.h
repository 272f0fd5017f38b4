#pragma once

#include "model/field/colour.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <vector>

namespace slimewright {

/// Red, green and blue, from 0 to 1.
inline glm::vec3 channelsOf(Colour colour)
{
    return glm::vec3(colour.rgb >> 16U, (colour.rgb >> 8U) & 0xffU, colour.rgb & 0xffU) / 255.0F;
}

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
