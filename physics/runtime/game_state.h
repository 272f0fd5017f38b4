#pragma once

#include "physics/play/simulation.h"
#include "physics/swarm/skin.h"

#include <slimewright/game.h>

namespace slimewright {

struct Game::State {
    explicit State(const PlaySetup& setup)
        : simulation(setup)
        , previousFrame(simulation.frame())
    {
    }

    Simulation simulation;
    Frame previousFrame;
    SkinBuilder skinBuilder;
};

} // namespace slimewright
