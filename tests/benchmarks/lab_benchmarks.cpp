#include "physics/lab/sweep/sweep.h"
#include "tests/benchmarks/seconds_for.h"
#include "tests/support/trials.h"

#include <benchmark/benchmark.h>

namespace slimewright {
namespace {

Engine engineOf(const benchmark::State& state)
{
    return allEngines.at(static_cast<std::size_t>(state.range(0)));
}

/// Four-second drops of the plain ring, of which about a quarter collapse.
SweepPlan mapOf(Engine engine, int steps)
{
    const TrialSetup base = ringIn("drop", {}, engine);
    return {base, Axis::parse(base, fmt::format("ring.frequency=0.5:4:{}", steps)).value(),
            Axis::parse(base, fmt::format("drop.speed=0:40:{}", steps)).value()};
}

/// The same trials on one core: on the real engine, and on the kernel at each SIMD width, in turn.
void kernelAgainstEngine(benchmark::State& state)
{
    const SweepPlan plan = mapOf(engineOf(state), 8);
    std::vector<TrialSetup> setups;
    setups.reserve(plan.cellCount());
    for (std::size_t cell = 0; cell < plan.cellCount(); ++cell) {
        setups.push_back(plan.setupOf(cell));
    }
    double real = 0.0;
    std::map<std::string, double> modelled;
    for ([[maybe_unused]] const auto run : state) {
        real += secondsFor([&] { runTrials(setups, {.isExact = true, .jobs = 1}); });
        atEachSimdWidth([&] {
            modelled[kernelInstructions()] += secondsFor([&] { runTrials(setups, {.jobs = 1}); });
        });
    }
    state.SetLabel(labelOf(engineOf(state)));
    state.counters["real_ms"] =
        1e3 * real / static_cast<double>(setups.size()) / static_cast<double>(state.iterations());
    for (const auto& [instructions, seconds] : modelled) {
        state.counters["x_" + instructions] = real / seconds;
    }
}

/// A whole map, with its audit on the real engine, on one thread and on two in turn.
void wholeMap(benchmark::State& state)
{
    const SweepPlan plan = mapOf(engineOf(state), 64);
    double alone = 0.0;
    double together = 0.0;
    double toFirstPicture = 0.0;
    for ([[maybe_unused]] const auto run : state) {
        alone += secondsFor([&] { runSweep(plan, {.jobs = 1}, [](const auto&) {}); });
        together += secondsFor([&] { runSweep(plan, {.jobs = 2}, [](const auto&) {}); });
        std::stop_source stop;
        toFirstPicture += secondsFor([&] {
            runSweep(plan, {.jobs = 2, .stop = stop.get_token()},
                     [&](const auto&) { stop.request_stop(); });
        });
    }
    const auto runs = static_cast<double>(state.iterations());
    state.SetLabel(labelOf(engineOf(state)));
    state.counters["one_thread_s"] = alone / runs;
    state.counters["two_threads_s"] = together / runs;
    state.counters["speed_up"] = alone / together;
    state.counters["first_picture_ms"] = 1e3 * toFirstPicture / runs;
}

/// Until the first cells of a 32×32 map of the swarm come to be drawn.
void firstPictureOfSwarm(benchmark::State& state)
{
    TrialSetup base = setupOf(Body::Swarm, "fence");
    for ([[maybe_unused]] const auto run : state) {
        base.seed += 100;
        const SweepPlan plan{base, Axis::parse(base, "swarm.frequency=0.3:5:32").value(),
                             Axis::parse(base, "fence.gap=0.05:0.6:32").value()};
        std::stop_source stop;
        runSweep(plan, {.jobs = 2, .stop = stop.get_token()},
                 [&](const std::vector<CellResult>& cells) {
                     state.counters["cells"] = static_cast<double>(cells.size());
                     stop.request_stop();
                 });
    }
}

/// The baseline is what the tunings that it tried would have cost on the real engine.
void tuner(benchmark::State& state)
{
    constexpr int tasks = 20;
    double met = 0.0;
    double total = 0.0;
    double longest = 0.0;
    double onRealEngine = 0.0;
    for ([[maybe_unused]] const auto run : state) {
        for (int number = 0; number < tasks; ++number) {
            const TuningTask task = taskWithHiddenAnswer(number);
            Tuning tuning;
            const double seconds = secondsFor([&] { tuning = tune(task, {}).value_or(Tuning{}); });
            met += areAllMet(tuning.outcomes) ? 1.0 : 0.0;
            total += seconds;
            longest = std::max(longest, seconds);
            onRealEngine += static_cast<double>(tuning.tuningsTried) *
                            secondsFor([&] { confirmGoals(task.goals, tuning.setup); });
        }
    }
    state.counters["met_of_20"] = met;
    state.counters["mean_s"] = total / tasks;
    state.counters["longest_s"] = longest;
    state.counters["mean_on_real_engine_s"] = onRealEngine / tasks;
}

BENCHMARK(kernelAgainstEngine)->DenseRange(0, 1)->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(wholeMap)->DenseRange(0, 1)->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK(firstPictureOfSwarm)->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(tuner)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace slimewright
