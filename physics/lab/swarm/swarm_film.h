#pragma once

#include "physics/lab/film.h"

namespace slimewright {

/// Nothing if it was stopped.
std::optional<Film> filmSwarm(const TrialSetup& setup, const std::stop_token& stop);

} // namespace slimewright
