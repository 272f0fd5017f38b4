#pragma once

#include "model/edit/object_edits.h"

namespace slimewright {

/// A new stage with a floor, a start and an exit. If the project has no slime for it, a ring is
/// added.
Edit addStage(const Project& project);

/// Wires a switch to a door, a platform or a hazard. Where they are wired already it cuts that
/// wire.
ObjectEdit toggleWire(const Project& project, const std::string& stage, const std::string& from,
                      const std::string& to);

/// What the palette offers for a stage.
std::vector<LevelObject> stagePalette();

} // namespace slimewright
