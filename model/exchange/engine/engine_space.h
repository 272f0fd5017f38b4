#pragma once

#include "model/geometry/vectors.h"

#include <glm/gtc/quaternion.hpp>

namespace slimewright {

/// An engine's axes and unit of length. Each is where that engine's own importer puts a glTF file,
/// so that our meshes and our numbers meet.
struct EngineSpace {
    glm::dmat3 axes{1.0}; ///< From ours to the engine's. It only swaps and mirrors.
    double unitsToAMetre = 1.0;

    /// Left-handed with Y up, in metres: (-x, y, z).
    static EngineSpace ofUnity() { return {{{-1.0, 0.0, 0.0}, {0.0, 1.0, 0.0}, {0.0, 0.0, 1.0}}}; }

    /// Left-handed with Z up, in centimetres: (x, z, y).
    static EngineSpace ofUnreal()
    {
        return {{{1.0, 0.0, 0.0}, {0.0, 0.0, 1.0}, {0.0, 1.0, 0.0}}, 100.0};
    }

    [[nodiscard]] double length(double metres) const { return metres * unitsToAMetre; }
    [[nodiscard]] glm::dvec3 direction(const glm::dvec3& ours) const { return axes * ours; }
    [[nodiscard]] glm::dvec3 place(const glm::dvec3& ours) const
    {
        return axes * ours * unitsToAMetre;
    }
    [[nodiscard]] glm::dvec3 size(const glm::dvec3& ours) const { return glm::abs(place(ours)); }

    /// An object's own axes are mapped as the world's are, so even a mirror leaves a true turn.
    [[nodiscard]] glm::dquat rotation(const glm::dmat3& ours) const
    {
        return glm::quat_cast(axes * ours * glm::transpose(axes));
    }
};

} // namespace slimewright
