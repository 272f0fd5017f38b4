#pragma once

#include "physics/modes/stage/machinery.h"

namespace slimewright {

/// Moves the spikes, lasers, turrets, bullets and cameras on by a tick. Gives the index of the
/// object that has killed the slime, if one has.
std::optional<std::size_t> workHazards(const DeviceContext& context);

} // namespace slimewright
