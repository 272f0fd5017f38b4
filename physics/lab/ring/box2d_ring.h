#pragma once

#include "physics/bodies/ring/ring_engine.h"

namespace slimewright {

inline constexpr int box2dPositionIterations = 3;

/// The ring as a game would build it on Box2D 2.4: circles that never turn, and distance joints.
/// The area constraint is one pass over the velocities before each step, which any game can add.
std::unique_ptr<RingEngine> makeBox2dRing(const RingSlime& slime, const RingLayout& layout,
                                          bool isContinuous);

} // namespace slimewright
