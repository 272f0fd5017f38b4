#include "physics/lab/kernel/drop_kernel.h"

// Lanes are members of structs here, which vectors with no fixed size cannot be.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)

// Highway compiles the rest of this file once for each instruction set, so the order matters.
// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/lab/kernel/drop_kernel.cpp"
#include <hwy/foreach_target.h>
#include "physics/lab/kernel/box2d_lanes.h"
#include "physics/lab/kernel/bullet_lanes.h"
#include "physics/lab/kernel/record_lanes.h"
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace slimewright::HWY_NAMESPACE {
namespace {

template <class EngineLanes>
std::vector<TrialResult> dropOn(Setups setups, const std::stop_token& stop)
{
    RingLanes ring(setups);
    EngineLanes engine(ring);
    RecordLanes records(setups, ring);
    for (int tick = 0; !records.isOverAfter(tick);) {
        if (stop.stop_requested()) {
            return {};
        }
        engine.step();
        records.note(++tick);
    }

    std::vector<TrialResult> results;
    results.reserve(setups.size());
    for (std::size_t lane = 0; lane < setups.size(); ++lane) {
        results.push_back(records.recordOf(lane).judged(setups[lane]->slime.ring()));
    }
    return results;
}

std::vector<TrialResult> dropAll(Setups setups, const std::stop_token& stop)
{
    return setups.front()->engine == Engine::Bullet ? dropOn<BulletLanes>(setups, stop)
                                                    : dropOn<Box2dLanes>(setups, stop);
}

std::size_t countLanes()
{
    return laneCount;
}

std::int64_t nameTarget()
{
    return HWY_TARGET;
}

} // namespace
} // namespace slimewright::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace slimewright {

HWY_EXPORT(dropAll);
HWY_EXPORT(countLanes);
HWY_EXPORT(nameTarget);

bool kernelCovers(const TrialSetup& setup)
{
    // On a flat floor the sealed skin has nothing to do, so it makes no difference.
    const bool isContinuous = setup.engine == Engine::Box2d && setup.settings.isContinuous;
    return setup.slime.kind() == Body::Ring && setup.scenario == "drop" && !isContinuous;
}

KernelShape kernelShapeOf(const TrialSetup& setup)
{
    const RingSlime& ring = setup.slime.ring();
    return {setup.engine, ring.shape.segments, ring.springs.iterations, ring.shape.design};
}

std::size_t kernelLanes()
{
    return HWY_DYNAMIC_DISPATCH(countLanes)();
}

std::string kernelInstructions()
{
    const std::string name = hwy::TargetName(HWY_DYNAMIC_DISPATCH(nameTarget)());
    return name.starts_with("AVX3") ? "AVX-512" : name;
}

std::vector<TrialResult> runOnKernel(std::span<const TrialSetup* const> setups,
                                     const std::stop_token& stop)
{
    return HWY_DYNAMIC_DISPATCH(dropAll)(setups, stop);
}

} // namespace slimewright
#endif
