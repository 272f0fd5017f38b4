#pragma once

#include "model/field/colour.h"

#include <glm/glm.hpp>

#include <QImage>
#include <array>

namespace slimewright {

/// What colours the triangles of one part of a mesh.
struct MeshMaterial {
    enum class Wrap { Repeat, Clamp, Mirror };

    glm::vec3 tint{1.0F};
    bool isLinear =
        false;      ///< The tint and the vertices' colours are amounts of light, and not sRGB.
    QImage texture; ///< In Format_ARGB32, or null.
    std::array<Wrap, 2> wraps{};

    /// The mean colour of a triangle. Its places on the texture have V down.
    [[nodiscard]] Colour colourOf(const std::array<glm::vec2, 3>& places,
                                  const glm::vec3& ofVertices) const;
};

} // namespace slimewright
