#pragma once

#include "model/geometry/vectors.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace slimewright {

inline glm::dvec3 toSun()
{
    return glm::normalize(glm::dvec3(-0.52, 0.78, 0.36));
}

/// From the world to the clip space of a shadow map that reaches `radius` round `centre`. The map
/// moves by whole texels, so that the edges of still shadows don't crawl.
inline glm::dmat4 sunViewOf(const glm::dvec3& centre, double radius, int texels)
{
    const glm::dmat4 view = glm::lookAt(toSun(), glm::dvec3(0.0), worldUp);
    const double texel = 2.0 * radius / texels;
    const glm::dvec3 middle =
        glm::round(glm::dvec3(view * glm::dvec4(centre, 1.0)) / texel) * texel;
    const double depth = 6.0 * radius;
    return glm::ortho(middle.x - radius, middle.x + radius, middle.y - radius, middle.y + radius,
                      -middle.z - depth, -middle.z + depth) *
           view;
}

} // namespace slimewright
