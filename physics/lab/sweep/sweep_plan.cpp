#include "physics/lab/sweep/sweep_plan.h"

#include "physics/lab/kernel/drop_kernel.h"
#include "physics/lab/sweep/cost.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright {

std::size_t SweepPlan::cellCount() const
{
    return (x.count * rows() + shard.count - 1 - shard.index) / shard.count;
}

std::pair<std::size_t, std::size_t> SweepPlan::placeOf(std::size_t cell) const
{
    const std::size_t inGrid = cell * shard.count + shard.index;
    return {inGrid % x.count, inGrid / x.count};
}

TrialSetup SweepPlan::setupAt(std::size_t column, std::size_t row) const
{
    TrialSetup setup = base;
    x.parameter.set(setup, x.valueAt(column));
    if (y) {
        y->parameter.set(setup, y->valueAt(row));
    }
    return setup;
}

TrialSetup SweepPlan::setupOf(std::size_t cell) const
{
    const auto [column, row] = placeOf(cell);
    return setupAt(column, row);
}

bool SweepPlan::usesKernel() const
{
    return !isExact && kernelCovers(setupAt(0, 0)) &&
           kernelCovers(setupAt(x.count - 1, rows() - 1));
}

bool SweepPlan::hasTrialsOf(const SweepPlan& other) const
{
    return x == other.x && y == other.y && shard == other.shard &&
           usesKernel() == other.usesKernel() && setupAt(0, 0) == other.setupAt(0, 0);
}

double SweepPlan::secondsOn(std::size_t threads) const
{
    constexpr std::size_t samples = 8; // along each axis
    const bool isOnRealEngine = !usesKernel();
    double sum = 0.0;
    for (std::size_t across = 0; across < samples; ++across) {
        for (std::size_t up = 0; up < samples; ++up) {
            sum += costOf(setupAt((2 * across + 1) * x.count / (2 * samples),
                                  (2 * up + 1) * rows() / (2 * samples)),
                          isOnRealEngine);
        }
    }
    return sum / (samples * samples) * static_cast<double>(cellCount()) /
           static_cast<double>(threads);
}

Result<> SweepPlan::requireFeasible(std::size_t threads, double mostSeconds) const
{
    if (y && y->parameter == x.parameter) {
        return Error{.place = x.parameter.key(),
                     .cause = "It is on both axes.",
                     .cure = "Choose another key for one."};
    }
    const double seconds = secondsOn(threads);
    if (cellCount() <= mostCells && seconds <= mostSeconds) {
        return {};
    }
    const std::string limit =
        cellCount() > mostCells ? fmt::format("{} cells", mostCells) : durationText(mostSeconds);
    return Error{.cause = fmt::format(
                     "The sweep has {} cells, and would take about {} on {} {}. The limit is {}.",
                     cellCount(), durationText(seconds), threads, threads == 1 ? "core" : "cores",
                     limit),
                 .cure = "Use fewer cells."};
}

} // namespace slimewright
