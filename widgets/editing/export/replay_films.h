#pragma once

#include "model/exchange/slime_film.h"
#include "model/project/project.h"

#include <stop_token>

namespace slimewright {

/// Plays each replay of a 3D level, and films it at about 30 frames a second. One that would then
/// take more than 24 MB has fewer. The films are not whole if it was stopped.
SlimeFilms filmReplays(const Project& project, const std::stop_token& stop = {});

} // namespace slimewright
