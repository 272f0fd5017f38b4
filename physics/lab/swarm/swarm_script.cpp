#include "physics/lab/swarm/swarm_script.h"

#include "physics/lab/scenario.h"

#include <algorithm>

namespace slimewright {
namespace {

bool hasStrays(const LevelSimulation& simulation)
{
    const double farthest = 2.0 * simulation.slime().shortestLeash();
    return std::ranges::any_of(simulation.spheres(), [&](const Sphere& sphere) {
        return sphere.isLeashed || glm::distance(sphere.position, sphere.target) > farthest;
    });
}

} // namespace

SwarmScript::SwarmScript(const TrialSetup& setup, const RestShape& rest,
                         LevelSimulation& simulation)
    : m_scenario(makeSwarmScenario(setup))
    , m_rest(rest)
{
    simulation.setSlime(setup.slime.swarm());
    m_scenario->prepare(simulation);
    m_start = simulation.seconds();
    m_trace.reserve(static_cast<std::size_t>(settlingTime * setup.slime.world().tickRate));
}

Input SwarmScript::direct(LevelSimulation& simulation)
{
    if (m_isScriptOver) {
        return {};
    }
    const std::optional<Input> input = m_scenario->direct(simulation);
    m_isScriptOver = !input;
    m_scriptEnd = simulation.seconds();
    return input.value_or(Input{});
}

void SwarmScript::observe(const LevelSimulation& simulation)
{
    const TraceSample& sample = m_trace.emplace_back(sampleOf(simulation));
    m_scenario->observe(simulation, sample.measures);
    if (!m_blowUpTime && sample.measures.hasBlownUp) {
        m_blowUpTime = sample.seconds;
    }
    // A whole second of rest after the script leaves nothing more to see.
    const double since = sample.seconds - m_scriptEnd;
    m_isOver =
        m_isScriptOver && (since >= settlingTime || (since >= 1.0 && isTimeToLook(simulation) &&
                                                     hasComeToRest(m_trace, m_rest.radius)));
}

TrialResult SwarmScript::result(const LevelSimulation& simulation) const
{
    TrialResult result{.metrics = m_scenario->metrics(simulation),
                       .faultTime = m_blowUpTime.value_or(m_start) - m_start,
                       .hash = simulation.hash()};
    std::ranges::copy(shapeMetricsOf(m_trace, m_scriptEnd, m_rest),
                      std::back_inserter(result.metrics));
    if (m_blowUpTime) {
        result.verdict = Verdict::Exploded;
    } else if (hasStrays(simulation)) {
        result.verdict = Verdict::Scattered;
    } else if (!(result.metric("settleTime") <= longestSettling)) {
        result.verdict = Verdict::Unsettled;
    }
    return result;
}

std::unique_ptr<SwarmScenario> makeSwarmScenario(const TrialSetup& setup)
{
    return std::get<ScenarioKind::SwarmMaker>(scenarioOf(setup).make)(setup);
}

} // namespace slimewright
