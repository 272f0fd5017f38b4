#include "physics/lab/sweep/sweep_plan.h"

#include "physics/lab/kernel/drop_kernel.h"
#include "physics/lab/sweep/batch.h"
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

std::size_t SweepPlan::auditedCells() const
{
    // The real engine is so much slower that a few cells already cost as much as the whole map.
    return usesKernel() ? std::min(cellCount(), std::clamp<std::size_t>(cellCount() / 256, 16, 256))
                        : 0;
}

double SweepPlan::cost() const
{
    constexpr std::size_t samples = 8; // along each axis
    double onKernel = 0.0;
    double onEngine = 0.0;
    for (std::size_t across = 0; across < samples; ++across) {
        for (std::size_t up = 0; up < samples; ++up) {
            const TrialSetup setup = setupAt((2 * across + 1) * x.count / (2 * samples),
                                             (2 * up + 1) * rows() / (2 * samples));
            onKernel += costOf(setup, false) / (samples * samples);
            onEngine += costOf(setup, true) / (samples * samples);
        }
    }
    const auto cells = static_cast<double>(cellCount());
    if (!usesKernel()) {
        return cells * onEngine;
    }
    // Only cells of one shape share the lanes.
    const TrialSetup first = setupAt(0, 0);
    const auto shapesAlong = [&](std::size_t steps, const TrialSetup& last) {
        return kernelShapeOf(first) == kernelShapeOf(last) ? 1.0 : static_cast<double>(steps);
    };
    const double shapes = shapesAlong(x.tidied().count, setupAt(x.count - 1, 0)) *
                          shapesAlong(y ? y->tidied().count : 1, setupAt(0, rows() - 1));
    return std::max(cells, std::min(shapes, cells) * usualLanes) * onKernel +
           static_cast<double>(auditedCells()) * onEngine;
}

std::size_t stepsWithin(double seconds, const std::function<SweepPlan(std::size_t steps)>& planWith)
{
    constexpr std::array<std::size_t, 7> choices = {64, 48, 32, 24, 16, 12, 8};
    const auto* affordable = std::ranges::find_if(choices, [&](std::size_t steps) {
        return secondsOn(RunOptions().threads(), planWith(steps).cost()) <= seconds;
    });
    return affordable != choices.end() ? *affordable : choices.back();
}

Result<> SweepPlan::requireFeasible(std::size_t threads, double mostSeconds) const
{
    if (y && y->parameter == x.parameter) {
        return Error{.place = x.parameter.key(),
                     .cause = "It is on both axes.",
                     .cure = "Choose another key for one."};
    }
    const double seconds = secondsOn(threads, cost());
    if (cellCount() <= mostCells && seconds <= mostSeconds) {
        return {};
    }
    const std::string limit =
        cellCount() > mostCells ? fmt::format("{} cells", mostCells) : durationText(mostSeconds);
    return Error{.cause = fmt::format(
                     "The sweep has {} cells, and would take about {} on {} {}. The limit is {}.",
                     cellCount(), durationText(seconds), coresFor(threads),
                     coresFor(threads) == 1 ? "core" : "cores", limit),
                 .cure = "Use fewer cells."};
}

} // namespace slimewright
