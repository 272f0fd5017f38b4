#pragma once

#include "model/project/slimes/swarm_slime.h"

namespace slimewright {

/// A substance for the slime to be made of.
struct Preset {
    std::string name;
    std::string help;
    /// Sets the feel and look of a slime that has the default ones.
    void (*adjust)(SwarmSlime& slime);
};

std::span<const Preset> presets();

/// The slime with a preset's forces, friction and bounce. It takes the preset's look too, unless it
/// has one of its own. Its size, and all that decides
/// where the player can go, stay as they are, so a preset never breaks a level.
SwarmSlime withPreset(SwarmSlime slime, const Preset& preset);

} // namespace slimewright
