#include "physics/lab/sweep/sensitivity.h"

#include "model/project/slimes/swarm_slime.h"
#include "physics/lab/sweep/cost.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace slimewright {
namespace {

/// A swarm has too many parameters to try those that no scenario uses.
bool couldMatter(const Parameter& parameter, const TrialSetup& setup)
{
    const std::string& key = parameter.key();
    const Description<TrialSetup>& description = describe(setup);
    const bool isUnset = std::holds_alternative<Unset>(
        description.read(setup, indexOfKey(description.fields(), key).value_or(0)));
    if (isUnset || key.starts_with("mantle.") || key.starts_with("climb.") ||
        key.starts_with("capsule.")) {
        return false;
    }
    if (key.starts_with("attach.") || key.starts_with("states.attached.")) {
        return setup.scenario == "attach";
    }
    return !key.starts_with("underPlatform.") || setup.slime.swarm().underPlatform.enabled;
}

std::vector<Nudge> nudgesOf(const TrialSetup& setup)
{
    constexpr double fraction = 0.1;
    std::vector<Nudge> nudges;
    for (const Parameter& parameter : Parameter::allOf(setup)) {
        if (!couldMatter(parameter, setup)) {
            continue;
        }
        const double now = parameter.in(setup);
        const Range usual = parameter.usualRange();
        double step = fraction * (now != 0.0 ? std::abs(now) : usual.maximum - usual.minimum);
        if (parameter.field().type != FieldType::Number) {
            step = std::max(step, 1.0);
        }
        nudges.push_back(
            {parameter, {parameter.nearest(now - step), parameter.nearest(now + step)}});
    }
    return nudges;
}

} // namespace

std::array<double, 2> Sensitivity::effectOf(const Nudge& nudge, std::string_view metric) const
{
    const double usual = result.metric(metric);
    return {nudge.results[0].metric(metric) - usual, nudge.results[1].metric(metric) - usual};
}

std::vector<const Nudge*> Sensitivity::rankedBy(std::string_view metric) const
{
    std::vector<const Nudge*> ranked;
    ranked.reserve(nudges.size());
    for (const Nudge& nudge : nudges) {
        ranked.push_back(&nudge);
    }
    std::ranges::stable_sort(ranked, std::greater(), [&](const Nudge* nudge) {
        const auto [lower, higher] = effectOf(*nudge, metric);
        return std::max({0.0, lower, higher}) - std::min({0.0, lower, higher});
    });
    return ranked;
}

double Sensitivity::noiseOf(std::string_view metric) const
{
    return 2.0 * std::ranges::find(result.metrics, metric, &Metric::key)->spread *
           std::sqrt(2.0 / result.seeds);
}

double costOfSensitivity(const TrialSetup& setup)
{
    return costOf(setup, false) * static_cast<double>(2 * nudgesOf(setup).size());
}

std::optional<Sensitivity> measureSensitivity(const TrialSetup& setup, const RunOptions& options,
                                              const std::function<void(double)>& onProgress)
{
    Sensitivity sensitivity{.setup = clampedToRanges(setup)};
    sensitivity.nudges = nudgesOf(sensitivity.setup);
    std::vector<TrialSetup> setups = {sensitivity.setup};
    std::vector<TrialResult*> destinations = {&sensitivity.result};
    for (Nudge& nudge : sensitivity.nudges) {
        for (std::size_t side = 0; side < nudge.values.size(); ++side) {
            nudge.parameter.set(setups.emplace_back(sensitivity.setup), nudge.values.at(side));
            destinations.push_back(&nudge.results.at(side));
        }
    }

    double done = 0.0;
    runTrials(setups, options, [&](std::size_t index, TrialResult result) {
        *destinations[index] = std::move(result);
        if (onProgress) {
            onProgress(++done / static_cast<double>(setups.size()));
        }
    });
    return options.stop.stop_requested() ? std::nullopt : std::optional(std::move(sensitivity));
}

std::string csvOf(const Sensitivity& sensitivity, std::string_view metric)
{
    std::string csv = fmt::format("key,lower,higher,{0}ChangeIfLower,{0}ChangeIfHigher\n", metric);
    for (const Nudge* nudge : sensitivity.rankedBy(metric)) {
        csv +=
            fmt::format("{},{:.7g},{:.7g}\n", nudge->parameter.key(), fmt::join(nudge->values, ","),
                        fmt::join(sensitivity.effectOf(*nudge, metric), ","));
    }
    return csv;
}

} // namespace slimewright
