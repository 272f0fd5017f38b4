#include "physics/lab/sweep/cost.h"

#include "model/project/slimes/ring_slime.h"
#include "model/project/slimes/swarm_slime.h"
#include "physics/lab/kernel/drop_kernel.h"
#include "physics/lab/trial.h"

#include <fmt/format.h>

#include <cmath>
#include <thread>

namespace slimewright {
namespace {

// These are fitted to the benchmarks, and are good to a factor of two or three.
constexpr double realRow = 30e-9;  // s for a pass over one spring
constexpr double kernelRow = 4e-9; // s for the same in all the lanes

constexpr double sphereTick = 0.2e-6; // s, times the count to the power below
constexpr double sphereExponent = 1.4;
constexpr double contourTick = 30e-6; // s

/// Only the scripts whose length can vary by much are worked out.
double scriptTimeOf(const TrialSetup& setup)
{
    constexpr double usualScript = 3.0; // s, with a swarm's rest
    constexpr double pebblesASecond = 20.0;
    const ScenarioSettings& settings = setup.settings;
    if (setup.slime.kind() == Body::Swarm) {
        return usualScript + (setup.scenario == "surge" ? settings.surge.time : 0.0);
    }
    if (setup.scenario == "pebbles") {
        return usualScript + settings.pebbles.count / pebblesASecond;
    }
    if (setup.scenario == "squeeze") {
        const double travel = 2.0 * setup.slime.ring().shape.radius * settings.squeeze.depth;
        return travel / settings.squeeze.speed + settings.squeeze.holdTime;
    }
    return setup.scenario == "drop" ? 0.0 : usualScript;
}

} // namespace

double costOf(const TrialSetup& setup, bool isExact)
{
    const double ticks =
        (scriptTimeOf(setup) + settlingTime) * setup.slime.world().tickRate * seedCountOf(setup);
    if (setup.slime.kind() == Body::Swarm) {
        const SwarmSpheres& spheres = setup.slime.swarm().spheres;
        return ticks * sphereTick * std::pow(spheres.count, sphereExponent) *
               (0.6 + 0.1 * spheres.iterations);
    }
    if (setup.slime.kind() == Body::Contour) {
        return ticks * contourTick;
    }
    // Setting a spring up costs as much as two passes.
    const RingSlime& ring = setup.slime.ring();
    const double rows = ticks * ring.shape.springCount() * (ring.springs.iterations + 2);
    return rows * (!isExact && kernelCovers(setup) ? kernelRow / usualLanes : realRow);
}

double costAloneOf(const TrialSetup& setup)
{
    return costOf(setup, false) * (kernelCovers(setup) ? usualLanes : 1.0);
}

double secondsOn(std::size_t threads, double cost)
{
    return cost / static_cast<double>(coresFor(threads));
}

std::size_t coresFor(std::size_t threads)
{
    return std::min<std::size_t>(threads, std::max(1U, std::thread::hardware_concurrency()));
}

Result<> requireWithin(double mostSeconds, double seconds, const std::string& cure)
{
    if (seconds <= mostSeconds) {
        return {};
    }
    return Error{.cause = fmt::format("It could take about {}. The limit is {}.",
                                      durationText(seconds), durationText(mostSeconds)),
                 .cure = cure};
}

std::string durationText(double seconds)
{
    constexpr double minute = 60.0;
    constexpr double hour = 60.0 * minute;
    constexpr double day = 24.0 * hour;
    for (const auto& [length, name] : {std::pair(365.0 * day, "years"), std::pair(day, "days"),
                                       std::pair(hour, "hours"), std::pair(minute, "minutes")}) {
        if (seconds >= 2.0 * length) {
            return fmt::format("{:.0f} {}", seconds / length, name);
        }
    }
    return fmt::format("{:.0f} s", std::ceil(seconds));
}

} // namespace slimewright
