#include "physics/lab/sweep/margin.h"

#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace slimewright {
namespace {

/// The steps on the two sides of a value. They are one if it is right on that.
struct Steps {
    std::size_t nearest = 0;
    std::size_t other = 0;
};

std::optional<Steps> stepsRound(const Axis& axis, double value)
{
    const std::optional<std::size_t> nearest = axis.stepNearest(value);
    if (nearest && axis.valueAt(*nearest) == value) {
        return Steps{*nearest, *nearest};
    }
    const auto [lowest, highest] = std::minmax({axis.valueAt(0), axis.valueAt(axis.count - 1)});
    if (!nearest || value < lowest || value > highest) {
        return std::nullopt;
    }
    const bool isBefore = (value < axis.valueAt(*nearest)) == (axis.spacing() > 0.0);
    return Steps{*nearest, isBefore ? *nearest - 1 : *nearest + 1};
}

/// Looks outward from `value`, whose step is stable or not, for the nearest step that differs.
std::optional<double> edgeAlong(const Axis& axis, double value,
                                const std::function<bool(std::size_t)>& differs)
{
    std::optional<double> nearest;
    for (std::size_t step = 0; step < axis.count; ++step) {
        if (!differs(step)) {
            continue;
        }
        double change = axis.placeOf(static_cast<double>(step)) - value;
        if (axis.parameter.field().type == FieldType::Number) {
            // The edge lies half way to the last step that was alike.
            change -=
                std::copysign(std::min(0.5 * std::abs(axis.spacing()), std::abs(change)), change);
        }
        if (!nearest || std::abs(change) < std::abs(*nearest)) {
            nearest = change;
        }
    }
    return nearest;
}

std::string changeText(const Parameter& parameter, double change)
{
    if (parameter.field().type == FieldType::Switch) {
        return fmt::format("with {} {}", lowerCase(parameter.label()), change > 0.0 ? "on" : "off");
    }
    return fmt::format("{} {} in {}", parameter.text(roundedTo(2, std::abs(change))),
                       std::signbit(change) ? "lower" : "higher", lowerCase(parameter.label()));
}

} // namespace

std::optional<Margin> marginOf(const Sweep& sweep, const TrialSetup& tuning)
{
    const SweepPlan& plan = sweep.plan();
    Margin margin{.x = plan.x.parameter.in(tuning),
                  .y = plan.y ? plan.y->parameter.in(tuning) : 0.0};
    const std::optional<Steps> columns = stepsRound(plan.x, margin.x);
    const std::optional<Steps> rows = plan.y ? stepsRound(*plan.y, margin.y) : Steps{};
    const TrialResult* own =
        columns && rows ? sweep.resultNear(columns->nearest, rows->nearest) : nullptr;
    if (!columns || !rows || own == nullptr) {
        return std::nullopt;
    }
    margin.isStable = own->verdict == Verdict::Stable;

    const auto differs = [&](std::size_t across, std::size_t up) {
        const TrialResult* result = sweep.resultNear(across, up);
        return result != nullptr && (result->verdict == Verdict::Stable) != margin.isStable;
    };
    margin.isOnEdge = differs(columns->other, rows->nearest) ||
                      differs(columns->nearest, rows->other) ||
                      differs(columns->other, rows->other);
    if (margin.isOnEdge) {
        return margin;
    }
    margin.alongX =
        edgeAlong(plan.x, margin.x, [&](std::size_t step) { return differs(step, rows->nearest); });
    if (plan.y) {
        margin.alongY = edgeAlong(
            *plan.y, margin.y, [&](std::size_t step) { return differs(columns->nearest, step); });
    }
    return margin;
}

std::string wordsFor(const Margin& margin, const Sweep& sweep)
{
    const SweepPlan& plan = sweep.plan();
    if (margin.isOnEdge) {
        return "On the edge of the stable region, to within a step";
    }
    std::vector<std::string> changes;
    if (margin.alongX) {
        changes.push_back(changeText(plan.x.parameter, *margin.alongX));
    }
    if (margin.alongY && plan.y) {
        changes.push_back(changeText(plan.y->parameter, *margin.alongY));
    }
    if (changes.empty() && !sweep.isComplete()) {
        return margin.isStable ? "Stable, and no edge is found yet"
                               : "Not stable, and no edge is found yet";
    }
    if (changes.empty()) {
        return margin.isStable ? "Stable as far as the axes go"
                               : "Not stable, and no change of one axis alone makes it so";
    }
    return fmt::format("{} {}", margin.isStable ? "Stable. The edge is" : "Not stable. The edge is",
                       fmt::join(changes, ", or "));
}

} // namespace slimewright
