#include "physics/lab/sweep/margin.h"

#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace slimewright {
namespace {

bool isOn(const Axis& axis, const TrialSetup& setup)
{
    const auto [lowest, highest] = std::minmax({axis.valueAt(0), axis.valueAt(axis.count - 1)});
    return Range{lowest, highest}.contains(axis.parameter.in(setup));
}

/// The trials along one axis through a tuning.
class MarginLine {
public:
    MarginLine(const TrialSetup& base, const Axis& axis, bool isStable, const RunOptions& options)
        : m_base(base)
        , m_axis(axis)
        , m_isStable(isStable)
        , m_options(options)
    {
    }

    [[nodiscard]] std::optional<double> changeToEdge() const
    {
        const std::optional<double> lower = changeToward(-1.0);
        const std::optional<double> higher = changeToward(1.0);
        return lower && (!higher || -*lower <= *higher) ? lower : higher;
    }

private:
    /// The first of the values whose trial is unlike the tuning's, or their end.
    [[nodiscard]] std::size_t firstUnlike(std::span<const double> values) const
    {
        constexpr std::size_t mostAtOnce = 16;
        for (std::size_t first = 0; first < values.size(); first += mostAtOnce) {
            std::vector<TrialSetup> setups;
            for (const double value :
                 values.subspan(first, std::min(mostAtOnce, values.size() - first))) {
                m_axis.parameter.set(setups.emplace_back(m_base), value);
            }
            const std::vector<TrialResult> results = runTrials(setups, m_options);
            const auto unlike = std::ranges::find_if(results, [&](const TrialResult& result) {
                return (result.verdict == Verdict::Stable) != m_isStable;
            });
            if (unlike != results.end()) {
                return first + static_cast<std::size_t>(unlike - results.begin());
            }
        }
        return values.size();
    }

    [[nodiscard]] std::optional<double> changeToward(double way) const
    {
        const double now = m_axis.parameter.in(m_base);
        std::vector<double> steps;
        for (std::size_t step = 0; step < m_axis.count; ++step) {
            if (way * (m_axis.valueAt(step) - now) > 0.0) {
                steps.push_back(m_axis.valueAt(step));
            }
        }
        std::ranges::sort(steps, {}, [&](double value) { return way * value; });
        const std::size_t coarse = firstUnlike(steps);
        if (coarse == steps.size()) {
            return std::nullopt;
        }
        // An edge is ragged, so the last two steps before it are gone over again, more finely.
        constexpr int parts = 16;
        std::vector<double> fine;
        for (int part = 0; part <= parts; ++part) {
            fine.push_back(m_axis.parameter.nearest(std::lerp(coarse >= 2 ? steps[coarse - 2] : now,
                                                              steps[coarse],
                                                              static_cast<double>(part) / parts)));
        }
        const std::size_t lastAlike = firstUnlike(std::span(fine).subspan(1, parts - 1));
        const bool isWhole = m_axis.parameter.field().type != FieldType::Number;
        return std::copysign(fine[lastAlike + (m_isStable && !isWhole ? 0 : 1)] - now, way);
    }

    const TrialSetup& m_base;
    const Axis& m_axis;
    bool m_isStable;
    const RunOptions& m_options;
};

std::string changeText(const Parameter& parameter, double change)
{
    if (parameter.field().type == FieldType::Switch) {
        return fmt::format("with {} {}", lowerCase(parameter.label()), change > 0.0 ? "on" : "off");
    }
    return fmt::format("{} {} in {}", parameter.text(roundedTo(2, std::abs(change))),
                       std::signbit(change) ? "lower" : "higher", lowerCase(parameter.label()));
}

} // namespace

bool isOnMap(const SweepPlan& plan)
{
    return isOn(plan.x, plan.base) && (!plan.y || isOn(*plan.y, plan.base));
}

std::optional<Margin> measureMargin(const SweepPlan& plan, RunOptions options)
{
    options.isExact = !plan.usesKernel();
    const std::vector<TrialResult> own =
        isOnMap(plan) ? runTrials({&plan.base, 1}, options) : std::vector<TrialResult>();
    if (own.empty()) {
        return std::nullopt;
    }
    Margin margin{.x = plan.x.parameter.in(plan.base),
                  .isStable = own.front().verdict == Verdict::Stable};
    margin.alongX = MarginLine(plan.base, plan.x, margin.isStable, options).changeToEdge();
    if (plan.y) {
        margin.y = plan.y->parameter.in(plan.base);
        margin.alongY = MarginLine(plan.base, *plan.y, margin.isStable, options).changeToEdge();
    }
    return options.stop.stop_requested() ? std::nullopt : std::optional(margin);
}

std::string wordsFor(const Margin& margin, const SweepPlan& plan)
{
    if (margin.alongX == 0.0 || margin.alongY == 0.0) {
        return "Stable, but right on the edge";
    }
    std::vector<std::string> changes;
    if (margin.alongX) {
        changes.push_back(changeText(plan.x.parameter, *margin.alongX));
    }
    if (margin.alongY && plan.y) {
        changes.push_back(changeText(plan.y->parameter, *margin.alongY));
    }
    if (changes.empty()) {
        return margin.isStable ? "Stable as far as the axes go"
                               : "Not stable, and no change of one axis alone makes it so";
    }
    return fmt::format("{} {}", margin.isStable ? "Stable. The edge is" : "Not stable. The edge is",
                       fmt::join(changes, ", or "));
}

} // namespace slimewright
