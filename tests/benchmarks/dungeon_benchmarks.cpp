#include "model/dungeon/generator.h"
#include "model/dungeon/puzzle_generator.h"
#include "model/dungeon/puzzle_solver.h"
#include "model/dungeon/room_growth.h"
#include "tests/benchmarks/seconds_for.h"

#include <benchmark/benchmark.h>

namespace slimewright {
namespace {

/// A thousand, on one thread, beside growing the same rooms with no sizes, enemies or proof.
void thousandProvedDungeons(benchmark::State& state)
{
    const Dungeon dungeon{{.rooms = static_cast<int>(state.range())}};
    double proved = 0.0;
    double bare = 0.0;
    for ([[maybe_unused]] const auto run : state) {
        for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
            Random random(seed);
            proved += secondsFor([&] { benchmark::DoNotOptimize(generateDungeon(dungeon, seed)); });
            bare +=
                secondsFor([&] { benchmark::DoNotOptimize(growRooms(dungeon.recipe, random)); });
        }
    }
    state.counters["proved_ms"] = {1e3 * proved, benchmark::Counter::kAvgIterations};
    state.counters["bare_ms"] = {1e3 * bare, benchmark::Counter::kAvgIterations};
}

/// Making one, as play does on entering its room, beside finding its shortest solution.
void puzzleOfDifficulty(benchmark::State& state)
{
    std::uint64_t seed = 0;
    double made = 0.0;
    double solved = 0.0;
    for ([[maybe_unused]] const auto run : state) {
        PuzzleBoard board;
        made +=
            secondsFor([&] { board = generatePuzzle(static_cast<int>(state.range()), ++seed); });
        solved += secondsFor([&] { benchmark::DoNotOptimize(solvePuzzle(board)); });
    }
    state.counters["made_ms"] = {1e3 * made, benchmark::Counter::kAvgIterations};
    state.counters["solved_ms"] = {1e3 * solved, benchmark::Counter::kAvgIterations};
}

BENCHMARK(thousandProvedDungeons)->Arg(20)->Arg(60)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(puzzleOfDifficulty)->Arg(2)->Arg(5)->Iterations(100)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace slimewright
