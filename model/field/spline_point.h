#pragma once

#include <glm/vec3.hpp>

#include <array>
#include <string_view>
#include <vector>

namespace slimewright {

enum class Tangents {
    Automatic, ///< The handles follow from the neighbours, and the stored ones are zero.
    Mirrored,  ///< Moving one handle moves the other the opposite way.
    Broken
};

/// As written in files, in the order of Tangents.
inline constexpr std::array<std::string_view, 3> tangentNames = {"automatic", "mirrored", "broken"};

/// A point of a cubic Bézier spline. Its handles are offsets from it.
struct SplinePoint {
    glm::dvec3 position{0.0};
    glm::dvec3 in{0.0};
    glm::dvec3 out{0.0};
    Tangents tangents = Tangents::Automatic;

    bool operator==(const SplinePoint&) const = default;
};

using SplinePoints = std::vector<SplinePoint>;

} // namespace slimewright
