#include "physics/lab/trial.h"

#include "model/text/spelling.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright {
namespace {

constexpr double restTime = 2.0;     // s before the script
constexpr double settlingTime = 4.0; // s after it
constexpr double windowTime = 1.0;   // s over which a resting shape is averaged

/// A settled slime still swirls, so its spread stays only within this share of its final value.
constexpr double settledBand = 0.06;

double meanOf(std::span<const TraceSample> samples, double SwarmMeasures::* measure)
{
    double sum = 0.0;
    for (const TraceSample& sample : samples) {
        sum += sample.measures.*measure;
    }
    return sum / static_cast<double>(samples.size());
}

} // namespace

std::string_view nameOf(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Unsettled:
        return "unsettled";
    case Verdict::Scattered:
        return "scattered";
    case Verdict::Exploded:
        return "exploded";
    case Verdict::Stable:
        break;
    }
    return "stable";
}

double TrialResult::metric(std::string_view key) const
{
    return std::ranges::find(metrics, key, &Metric::key)->value;
}

Result<Trial> Trial::start(const std::string& scenario, const TrialSetup& setup)
{
    std::vector<std::string> keys;
    for (const ScenarioKind& kind : scenarioKinds()) {
        if (kind.key == scenario) {
            const TrialSetup inRange = clampedToRanges(setup);
            return Trial(kind.make(inRange), inRange);
        }
        keys.push_back(kind.key);
    }
    return Error{.cause = fmt::format("There is no scenario \"{}\" for a swarm slime.", scenario),
                 .cure = suggestChoice(scenario, keys)};
}

Trial::Trial(std::unique_ptr<Scenario> scenario, const TrialSetup& setup)
    : m_scenario(std::move(scenario))
    , m_simulation({m_scenario->scene(), setup.slime, setup.seed})
{
}

void Trial::step()
{
    const bool isResting = m_simulation.seconds() < restTime;
    std::optional<Input> input;
    if (!isResting && !m_isScriptOver) {
        input = m_scenario->direct(m_simulation);
        m_isScriptOver = !input;
        m_scriptEnd = m_simulation.seconds();
    }

    m_simulation.step(input.value_or(Input{}));

    if (!isResting) {
        m_scenario->observe(m_simulation);
    }
    m_hasBlownUp = m_hasBlownUp || hasBlownUp(m_simulation.spheres());
    m_trace.push_back(sampleOf(m_simulation.frame(), m_simulation.slime().spheres));
}

void Trial::runToEnd()
{
    while (!isOver()) {
        step();
    }
}

bool Trial::isOver() const
{
    return m_isScriptOver && m_simulation.seconds() >= m_scriptEnd + settlingTime;
}

TrialResult Trial::result() const
{
    const double restHeight =
        meanOf(traceBetween(restTime - windowTime, restTime), &SwarmMeasures::height);
    double lowestHeight = restHeight;
    for (const TraceSample& sample : traceBetween(restTime, m_simulation.seconds())) {
        lowestHeight = std::min(lowestHeight, sample.measures.height);
    }

    std::vector<Metric> metrics = m_scenario->metrics();
    metrics.push_back({"restHeight", restHeight, "m"});
    metrics.push_back({"maxSquash", 1.0 - lowestHeight / restHeight});
    metrics.push_back({"settleTime", settleTime(), "s"});
    return {metrics, verdict(), m_simulation.hash()};
}

std::span<const TraceSample> Trial::traceBetween(double from, double to) const
{
    return {std::ranges::upper_bound(m_trace, from, {}, &TraceSample::seconds),
            std::ranges::upper_bound(m_trace, to, {}, &TraceSample::seconds)};
}

/// From the end of the script to the last moment at which the spread was outside its band.
double Trial::settleTime() const
{
    const double end = m_simulation.seconds();
    const double finalSpread = meanOf(traceBetween(end - windowTime, end), &SwarmMeasures::spread);
    double lastOutside = m_scriptEnd;
    for (const TraceSample& sample : traceBetween(m_scriptEnd, end)) {
        if (std::abs(sample.measures.spread - finalSpread) > settledBand * finalSpread) {
            lastOutside = sample.seconds;
        }
    }
    return lastOutside - m_scriptEnd;
}

Verdict Trial::verdict() const
{
    if (m_hasBlownUp) {
        return Verdict::Exploded;
    }
    const double farthest = 2.0 * m_simulation.slime().shortestLeash();
    const bool hasStrays = std::ranges::any_of(m_simulation.spheres(), [&](const Sphere& sphere) {
        return sphere.isLeashed || glm::distance(sphere.position, sphere.target) > farthest;
    });
    if (hasStrays) {
        return Verdict::Scattered;
    }
    return settleTime() > settlingTime - windowTime ? Verdict::Unsettled : Verdict::Stable;
}

} // namespace slimewright
