#pragma once

#include "physics/bodies/ring/ring_engine.h"

namespace slimewright {

/// What the ring asks of Bullet, beyond its own parameters. A model of the engine must match them.
struct BulletRingRules : PlaneContactRules {
    /// A spring that is shorter than this, in m, has no direction, and pushes along X.
    static constexpr float shortestSpring = 1e-5F;

    /// A contact is made within this many ring radii, plus the way that a tick would cover. It only
    /// stops the gap from closing too fast, so nothing sinks in or tunnels at any speed.
    static constexpr double contactReach = 0.5;
};

/// The ring on Bullet's sequential impulse solver.
std::unique_ptr<RingEngine> makeBulletRing(const RingSlime& slime, const RingLayout& layout);

} // namespace slimewright
