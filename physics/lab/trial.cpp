#include "physics/lab/trial.h"

#include "physics/lab/contour/contour_trial.h"
#include "physics/lab/ring/ring_trial.h"
#include "physics/lab/swarm/swarm_trial.h"

namespace slimewright {
namespace {

template <class Trial>
std::optional<TrialResult> runToEnd(Trial trial, const std::stop_token& stop)
{
    while (!trial.isOver()) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        trial.step();
    }
    return trial.result();
}

} // namespace

int seedCountOf(const TrialSetup& setup)
{
    return setup.slime.kind() == Body::Swarm ? std::max(1, setup.settings.seeds) : 1;
}

std::optional<TrialResult> runSeed(const TrialSetup& setup, int run, const std::stop_token& stop)
{
    if (setup.slime.kind() == Body::Ring) {
        return runToEnd(RingTrial(setup), stop);
    }
    if (setup.slime.kind() == Body::Contour) {
        return runToEnd(ContourTrial(setup), stop);
    }
    TrialSetup seeded = setup;
    seeded.seed += static_cast<std::uint64_t>(run);
    return runToEnd(SwarmTrial(seeded), stop);
}

TrialResult runTrial(const TrialSetup& setup)
{
    std::vector<TrialResult> runs;
    runs.reserve(static_cast<std::size_t>(seedCountOf(setup)));
    for (int run = 0; run < seedCountOf(setup); ++run) {
        runs.push_back(runSeed(setup, run).value_or(TrialResult{}));
    }
    return overSeeds(runs);
}

} // namespace slimewright
