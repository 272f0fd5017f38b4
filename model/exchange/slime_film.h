#pragma once

#include "model/field/colour.h"

#include <glm/vec3.hpp>

#include <map>
#include <string>
#include <vector>

namespace slimewright {

/// Where a swarm's spheres were during a replay.
struct SlimeFilm {
    std::string level;
    Colour colour;
    double radius = 0.0;        ///< m. That of the skin round a sphere that is alone.
    std::vector<float> seconds; ///< Of each frame. There is at least one.
    std::vector<std::vector<glm::vec3>> spheres; ///< For each, its place in every frame.
};

/// By the replay's key.
using SlimeFilms = std::map<std::string, SlimeFilm>;

} // namespace slimewright
