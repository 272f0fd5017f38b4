#pragma once

#include "model/project/project.h"

#include <slimewright/scene.h>

namespace slimewright {

/// The meshes of a 3D level. They are made when they are first asked for, since a game may bring
/// its own art.
class LevelParts {
public:
    /// With each handle moved by its shift.
    std::vector<LevelPart> of(const Project& project, const std::string& level,
                              const std::map<std::string, glm::dvec3>& handleShifts);

private:
    std::optional<std::vector<LevelPart>> m_atRest;
};

} // namespace slimewright
