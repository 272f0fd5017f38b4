#include "physics/lab/swarm/swarm_script.h"

#include "physics/lab/scenario.h"

#include <algorithm>

namespace slimewright {
namespace {

constexpr double windowTime = 1.0; // s over which a resting shape is averaged

/// A settled slime still swirls, so its spread stays only within this fraction of its final value.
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

SwarmScript::SwarmScript(const TrialSetup& setup)
    : m_scenario(std::get<ScenarioKind::SwarmMaker>(scenarioOf(setup).make)(clampedToRanges(setup)))
    , m_levelSetup{m_scenario->scene(), setup.slime.swarm(), setup.seed}
{
}

Input SwarmScript::direct(LevelSimulation& simulation)
{
    std::optional<Input> input;
    if (m_seconds >= restTime && !m_isScriptOver) {
        input = m_scenario->direct(simulation);
        m_isScriptOver = !input;
        m_scriptEnd = m_seconds;
    }
    return input.value_or(Input{});
}

void SwarmScript::observe(const LevelSimulation& simulation)
{
    if (std::exchange(m_seconds, simulation.seconds()) >= restTime) {
        m_scenario->observe(simulation);
    }
    if (!m_blowUpTime && hasBlownUp(simulation.spheres())) {
        m_blowUpTime = m_seconds;
    }
    m_trace.push_back(sampleOf(simulation.frame(), simulation.slime().spheres));
}

bool SwarmScript::isOver() const
{
    return m_isScriptOver && m_seconds >= m_scriptEnd + settlingTime;
}

double SwarmScript::restHeight() const
{
    return meanOf(traceBetween(restTime - windowTime, restTime), &SwarmMeasures::height);
}

TrialResult SwarmScript::result(const LevelSimulation& simulation) const
{
    const double end = m_seconds;
    const double rest = restHeight();
    double lowest = rest;
    double rebound = 0.0;
    for (const TraceSample& sample : traceBetween(restTime, end)) {
        const double height = sample.measures.height;
        rebound = height < lowest ? height : std::max(rebound, height);
        lowest = std::min(lowest, height);
    }
    const double last = meanOf(traceBetween(end - windowTime, end), &SwarmMeasures::height);

    std::vector<Metric> metrics = m_scenario->metrics();
    metrics.push_back({"maxSquash", 1.0 - lowest / rest});
    metrics.push_back({"overshoot", std::max(0.0, rebound - last) / rest});
    metrics.push_back({"settleTime", settleTime()});
    metrics.push_back({"restHeight", rest});
    return {.metrics = metrics,
            .verdict = verdict(simulation),
            .faultTime = std::max(0.0, m_blowUpTime.value_or(0.0) - restTime),
            .hash = simulation.hash()};
}

std::span<const TraceSample> SwarmScript::traceBetween(double from, double to) const
{
    return {std::ranges::upper_bound(m_trace, from, {}, &TraceSample::seconds),
            std::ranges::upper_bound(m_trace, to, {}, &TraceSample::seconds)};
}

/// From the end of the script to the last moment at which the spread was outside its band.
double SwarmScript::settleTime() const
{
    const double end = m_seconds;
    const double finalSpread = meanOf(traceBetween(end - windowTime, end), &SwarmMeasures::spread);
    double lastOutside = m_scriptEnd;
    for (const TraceSample& sample : traceBetween(m_scriptEnd, end)) {
        if (std::abs(sample.measures.spread - finalSpread) > settledBand * finalSpread) {
            lastOutside = sample.seconds;
        }
    }
    return lastOutside - m_scriptEnd;
}

Verdict SwarmScript::verdict(const LevelSimulation& simulation) const
{
    if (m_blowUpTime) {
        return Verdict::Exploded;
    }
    const double farthest = 2.0 * simulation.slime().shortestLeash();
    const bool hasStrays = std::ranges::any_of(simulation.spheres(), [&](const Sphere& sphere) {
        return sphere.isLeashed || glm::distance(sphere.position, sphere.target) > farthest;
    });
    if (hasStrays) {
        return Verdict::Scattered;
    }
    return settleTime() > longestSettling ? Verdict::Unsettled : Verdict::Stable;
}

} // namespace slimewright
