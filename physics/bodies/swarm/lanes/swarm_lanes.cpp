#include "physics/bodies/swarm/lanes/swarm_lanes.h"

// Lanes are members of structs here, which vectors with no fixed size cannot be.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// Highway compiles the rest of this file once for each instruction set, so the order matters.
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/bodies/swarm/lanes/swarm_lanes.cpp"
#include <hwy/foreach_target.h>
#include "physics/bodies/swarm/lanes/contact_lanes.h"
#include "physics/bodies/swarm/lanes/force_lanes.h"
#include "physics/bodies/swarm/lanes/measure_lanes.h"
#include "physics/bodies/swarm/lanes/move_lanes.h"
#include "physics/bodies/swarm/lanes/particle_lanes.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace slimewright::swarm_lanes::HWY_NAMESPACE {
namespace {

const SwarmLanes* functions()
{
    static constexpr SwarmLanes table{hasStrays, pull,           extentOf, findSurface, hideSeams,
                                      findBed,   solveParticles, move,     sum};
    return &table;
}

} // namespace
} // namespace slimewright::swarm_lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace slimewright {
namespace swarm_lanes {
namespace {

HWY_EXPORT(functions);

const SwarmLanes& widest()
{
    return *HWY_DYNAMIC_DISPATCH(functions)();
}

} // namespace
} // namespace swarm_lanes

const SwarmLanes& swarmLanes()
{
    return swarm_lanes::widest();
}

} // namespace slimewright
#endif
