#pragma once

#include "physics/api/playing.h"

namespace slimewright {

struct Game::State {
    std::unique_ptr<Playing> playing;
    std::string level;
    std::string slime; ///< Empty for the project's own choice.
};

} // namespace slimewright
