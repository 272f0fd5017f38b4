#pragma once

#include "physics/play/simulation.h"
#include "physics/swarm/skin.h"

#include <slimewright/game.h>

#include <algorithm>

namespace slimewright {

struct Game::State {
    explicit State(const PlaySetup& setup)
        : simulation(setup)
        , previousFrame(simulation.frame())
    {
    }

    [[nodiscard]] Frame frameAt(double blend) const
    {
        return interpolate(previousFrame, simulation.frame(), std::clamp(blend, 0.0, 1.0));
    }

    std::string level;
    std::string slime; ///< Empty for the project's own choice.
    Simulation simulation;
    Frame previousFrame;
    SkinBuilder skinBuilder;
};

} // namespace slimewright
