#include "physics/lab/sweep/cost.h"

#include "physics/lab/kernel/drop_kernel.h"
#include "physics/lab/trial.h"

#include <fmt/format.h>

#include <cmath>

namespace slimewright {
namespace {

// These are fitted to the benchmarks, and are good to a factor of two or three.
constexpr double realRow = 30e-9;  // s for a pass over one spring
constexpr double kernelRow = 4e-9; // s for the same in all the lanes
constexpr double usualLanes = 8.0;
constexpr double sphereTick = 0.2e-6; // s, times the count to the power below
constexpr double sphereExponent = 1.4;

double durationOf(const TrialSetup& setup)
{
    constexpr double usualScript = 2.5; // s
    constexpr double pebblesASecond = 20.0;
    if (setup.scenario == "pebbles") {
        return settlingTime + usualScript + setup.settings.pebbles.count / pebblesASecond;
    }
    const bool hasScript = setup.scenario != "drop" || setup.slime.kind() == Body::Swarm;
    return settlingTime + (hasScript ? usualScript : 0.0);
}

} // namespace

double costOf(const TrialSetup& setup, bool isExact)
{
    const double ticks = durationOf(setup) * setup.slime.world().tickRate * seedCountOf(setup);
    if (setup.slime.kind() == Body::Swarm) {
        const SwarmSpheres& spheres = setup.slime.swarm().spheres;
        return ticks * sphereTick * std::pow(spheres.count, sphereExponent) *
               (0.6 + 0.1 * spheres.iterations);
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
