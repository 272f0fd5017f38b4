#include "physics/bodies/swarm/skin.h"
#include "physics/bodies/swarm/swarm_measures.h"
#include "physics/lab/swarm/swarm_scenario.h"
#include "tests/benchmarks/seconds_for.h"
#include "tests/benchmarks/stock_swarm.h"

#include <benchmark/benchmark.h>

namespace slimewright {
namespace {

LevelSimulation restedIn(const SwarmScenario& scenario, const TrialSetup& setup)
{
    LevelSimulation simulation({scenario.scene(), setup.slime.swarm(), setup.seed});
    while (simulation.seconds() < 1.0) {
        simulation.step({});
    }
    return simulation;
}

/// Runs the fence scenario's script on our swarm and on a stock world, tick by tick in turn. Our
/// time is that of the whole game's tick, and the stock world's is that of its spheres alone.
void tickWhilePouring(benchmark::State& state)
{
    TrialSetup setup;
    setup.slime.swarm().spheres.count = static_cast<int>(state.range(0));
    double ours = 0.0;
    double stock = 0.0;
    double ticks = 0.0;
    for ([[maybe_unused]] const auto run : state) {
        ++setup.seed;
        const std::unique_ptr<SwarmScenario> scenario = makeSwarmFence(setup);
        LevelSimulation simulation = restedIn(*scenario, setup);
        StockSwarm baseline(simulation);
        while (const std::optional<Input> input = scenario->direct(simulation)) {
            ours += secondsFor([&] { simulation.step(*input); });
            stock += secondsFor([&] { baseline.step(simulation); });
            ticks += 1.0;
        }
        state.counters["ours_z"] = centreOf(simulation.spheres()).z;
        state.counters["stock_z"] = centreOf(baseline.spheres()).z;
    }
    state.counters["ours_us"] = 1e6 * ours / ticks;
    state.counters["stock_us"] = 1e6 * stock / ticks;
    state.counters["ratio"] = ours / stock;
}

/// The baseline for the skin: every sphere at every node of the same grid, with no mesh made.
float swellOfEveryNode(std::span<const glm::dvec3> centres, double reach)
{
    Bounds bounds = Bounds::around(centres.front());
    for (const glm::dvec3& centre : centres) {
        bounds.include(centre);
    }
    bounds = bounds.grownBy(reach);
    const double cell = reach / skinCellsToAReach;
    const glm::ivec3 size(bounds.size() / cell);
    float total = 0.0F;
    for (int node = 0; node < size.x * size.y * size.z; ++node) {
        const glm::ivec3 steps(node % size.x, node / size.x % size.y, node / size.x / size.y);
        const glm::dvec3 position = bounds.low + glm::dvec3(steps) * cell;
        for (const glm::dvec3& centre : centres) {
            const glm::dvec3 offset = position - centre;
            total += swellAt(static_cast<float>(glm::dot(offset, offset) / (reach * reach)));
        }
    }
    return total;
}

void skinWhilePouring(benchmark::State& state)
{
    TrialSetup setup;
    const double reach = skinReachOf(setup.slime.swarm());
    SkinBuilder builder;
    double ours = 0.0;
    double plain = 0.0;
    double triangles = 0.0;
    double frames = 0.0;
    for ([[maybe_unused]] const auto run : state) {
        ++setup.seed;
        const std::unique_ptr<SwarmScenario> scenario = makeSwarmFence(setup);
        LevelSimulation simulation = restedIn(*scenario, setup);
        while (const std::optional<Input> input = scenario->direct(simulation)) {
            simulation.step(*input);
            const std::vector<glm::dvec3> centres = positionsOf(simulation.spheres());
            ours += secondsFor([&] {
                triangles +=
                    static_cast<double>(builder.build(centres, reach).indices.size()) / 3.0;
            });
            plain +=
                secondsFor([&] { benchmark::DoNotOptimize(swellOfEveryNode(centres, reach)); });
            frames += 1.0;
        }
    }
    state.counters["ours_ms"] = 1e3 * ours / frames;
    state.counters["every_node_ms"] = 1e3 * plain / frames;
    state.counters["triangles"] = triangles / frames;
}

BENCHMARK(tickWhilePouring)->Arg(64)->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(tickWhilePouring)->Arg(1024)->Iterations(2)->Unit(benchmark::kMillisecond);
BENCHMARK(skinWhilePouring)->Iterations(5)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace slimewright
