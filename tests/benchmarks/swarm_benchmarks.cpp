#include "model/exchange/shipped_projects.h"
#include "physics/bodies/swarm/skin.h"
#include "physics/bodies/swarm/swarm_measures.h"
#include "physics/lab/swarm/swarm_scenario.h"
#include "physics/session/replaying.h"
#include "tests/benchmarks/seconds_for.h"
#include "tests/benchmarks/stock_swarm.h"

#include <benchmark/benchmark.h>
#include <hwy/targets.h>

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

/// Runs the fence scenario's script on our swarm, and then on a stock world. Our time is that of
/// the whole game's tick, and the stock world's is that of its spheres alone.
void tickWhilePouring(benchmark::State& state, SwarmSolver solver)
{
    TrialSetup setup;
    setup.slime.swarm().spheres.count = static_cast<int>(state.range(0));
    setup.slime.swarm().spheres.solver = solver;
    double ours = 0.0;
    double stock = 0.0;
    double ticks = 0.0;
    for ([[maybe_unused]] const auto run : state) {
        ++setup.seed;
        const std::unique_ptr<SwarmScenario> scenario = makeSwarmFence(setup);
        LevelSimulation simulation = restedIn(*scenario, setup);
        LevelSimulation capsule = simulation.withoutSpheres();
        StockSwarm baseline(simulation);
        ours += secondsFor([&] {
            while (const std::optional<Input> input = scenario->direct(simulation)) {
                simulation.step(*input);
            }
        });
        while (const std::optional<Input> input = scenario->direct(capsule)) {
            capsule.step(*input);
            stock += secondsFor([&] { baseline.step(capsule); });
            ticks += 1.0;
        }
        state.counters["ours_z"] = centreOf(simulation.spheres()).z;
        state.counters["stock_z"] = centreOf(baseline.spheres()).z;
    }
    state.counters["ours_us"] = 1e6 * ours / ticks;
    state.counters["stock_us"] = 1e6 * stock / ticks;
    state.counters["times"] = stock / ours;
}

void tickWhilePouringWithAvx2(benchmark::State& state)
{
    hwy::DisableTargets(HWY_AVX2 - 1);
    tickWhilePouring(state, SwarmSolver::Particles);
    hwy::DisableTargets(0);
}

void tickAndSkinOfTheMostSpheres(benchmark::State& state)
{
    TrialSetup setup;
    setup.slime.swarm().spheres.count = 4096;
    SkinBuilder builder;
    double tick = 0.0;
    double skin = 0.0;
    double ticks = 0.0;
    for ([[maybe_unused]] const auto run : state) {
        const std::unique_ptr<SwarmScenario> scenario = makeSwarmFence(setup);
        LevelSimulation simulation = restedIn(*scenario, setup);
        while (const std::optional<Input> input = scenario->direct(simulation)) {
            tick += secondsFor([&] { simulation.step(*input); });
            skin += secondsFor([&] {
                builder.build(positionsOf(simulation.spheres()), skinReachOf(setup.slime.swarm()));
            });
            ticks += 1.0;
        }
    }
    state.counters["tick_ms"] = 1e3 * tick / ticks;
    state.counters["skin_ms"] = 1e3 * skin / ticks;
}

/// The time of a whole tick on each solver, for those inputs.
void compareSolvers(benchmark::State& state, LevelSetup setup, std::span<const Input> inputs)
{
    setup.slime.spheres.count = static_cast<int>(state.range(0));
    for ([[maybe_unused]] const auto run : state) {
        for (const auto& [name, solver] : {std::pair("particles_us", SwarmSolver::Particles),
                                           {"bullet_us", SwarmSolver::Bullet}}) {
            setup.slime.spheres.solver = solver;
            LevelSimulation simulation(setup);
            state.counters[name] = 1e6 / static_cast<double>(inputs.size()) * secondsFor([&] {
                                       for (const Input& input : inputs) {
                                           simulation.step(input);
                                       }
                                   });
        }
    }
}

void tickInTheMarket(benchmark::State& state)
{
    const Project project = showcaseProject().value();
    compareSolvers(state, setUpLevel(project, "market", "swarm", 1).value(),
                   project.replays.at("tour").inputForEachTick());
}

/// It walks in a circle over rolling ground of 20,000 triangles, each half a metre across.
void tickOnAMesh(benchmark::State& state)
{
    constexpr std::uint32_t side = 101;
    Triangles ground;
    for (std::uint32_t index = 0; index < side * side; ++index) {
        const std::uint32_t row = index / side;
        const glm::dvec2 place = 0.5 * glm::dvec2(index % side, row) - 25.0;
        ground.vertices.emplace_back(place.x, 0.3 * std::sin(place.x) * std::sin(place.y), place.y);
        if (index % side > 0 && row > 0) {
            ground.faces.push_back({{index, index - side, index - 1}});
            ground.faces.push_back({{index - 1, index - side, index - side - 1}});
        }
    }
    std::vector<Input> inputs(600);
    for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
        const glm::dvec3 way = directionOf(0.01 * static_cast<double>(tick));
        inputs[tick] = {.moveX = way.x, .moveZ = way.z};
    }
    compareSolvers(
        state,
        {.level = {.objects = {{.id = "ground", .shape = PlacedMesh{"ground"}},
                               {.id = "start", .shape = Start{}}}},
         .meshes = {{"ground", {.triangles = std::make_shared<const Triangles>(ground)}}}},
        inputs);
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

BENCHMARK_CAPTURE(tickWhilePouring, particles, SwarmSolver::Particles)->Arg(64)->Iterations(20);
BENCHMARK_CAPTURE(tickWhilePouring, particles, SwarmSolver::Particles)->Arg(1024)->Iterations(2);
BENCHMARK_CAPTURE(tickWhilePouring, bullet, SwarmSolver::Bullet)->Arg(64)->Iterations(20);
BENCHMARK_CAPTURE(tickWhilePouring, bullet, SwarmSolver::Bullet)->Arg(1024)->Iterations(1);
BENCHMARK(tickWhilePouringWithAvx2)->Arg(64)->Iterations(20);
BENCHMARK(tickWhilePouringWithAvx2)->Arg(1024)->Iterations(2);
BENCHMARK(tickAndSkinOfTheMostSpheres)->Iterations(1);
BENCHMARK(tickInTheMarket)->Arg(64)->Arg(1024)->Iterations(1);
BENCHMARK(tickOnAMesh)->Arg(64)->Arg(1024)->Iterations(1);
BENCHMARK(skinWhilePouring)->Iterations(5)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace slimewright
