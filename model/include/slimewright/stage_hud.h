#pragma once

#include <optional>
#include <string>

namespace slimewright {

/// How a stage was finished.
struct Finish {
    double seconds = 0.0; ///< Game::seconds when the slime reached the exit.
    int deaths = 0;
};

/// All that the player of a stage is told.
struct StageHud {
    double seconds = 0.0;
    int deaths = 0;
    std::optional<Finish> finish{};

    // Which controls this slime has, besides moving, jumping and retrying.
    std::string gait{}; ///< How it moves, in English, such as "Roll".
    bool canShrink = false;
    bool canDig = false; ///< It can also aim the dig, and raise the ground.
    bool canFlip = false;
};

} // namespace slimewright
