#include "physics/lab/contour/contour_trial.h"

#include "physics/lab/scenario.h"

#include <algorithm>

namespace slimewright {

ContourTrial::ContourTrial(const TrialSetup& setup)
    : ContourTrial(setup.slime.contour(), std::get<ScenarioKind::ContourMaker>(
                                              scenarioOf(setup).make)(clampedToRanges(setup)))
{
}

ContourTrial::ContourTrial(const ContourSlime& slime, ContourScenario scenario)
    : m_scenario(std::move(scenario))
    , m_simulation({.stage = m_scenario.stage(), .slime = {slime}})
{
    observe();
}

/// Nothing once the script is over.
std::optional<Input> ContourTrial::direct()
{
    constexpr double nearEnough = 0.01;  // m
    constexpr double longestStall = 1.5; // s
    const double seconds = frame().seconds;
    if (m_scenario.changeGround) {
        return m_scenario.changeGround(m_simulation.ground(), seconds) ? std::optional(Input{})
                                                                       : std::nullopt;
    }
    const double x = std::get<ContourDetail>(frame().body.detail).foot.x;
    if (x > m_farthest + 1e-4) {
        m_farthest = x;
        m_farthestAt = seconds;
    }
    const double left = m_scenario.goal - x;
    if (left < nearEnough || seconds > longestWalk || seconds > m_farthestAt + longestStall) {
        return std::nullopt;
    }
    // It brakes in time to stop there.
    return Input{.moveX = 0.7 * std::sqrt(slime().moves.acceleration * left) / slime().moves.speed};
}

void ContourTrial::step()
{
    const std::optional<Input> input = m_isScriptOver ? std::nullopt : direct();
    m_isScriptOver = !input;
    m_simulation.step(input.value_or(Input{}));
    m_scriptTime = m_isScriptOver ? m_scriptTime : frame().seconds;
    observe();
}

bool ContourTrial::isOver() const
{
    return m_isScriptOver && frame().seconds >= m_scriptTime + settlingTime - 1e-9;
}

double ContourTrial::squash() const
{
    return 1.0 - frame().body.measures.height / slime().shape.height;
}

void ContourTrial::observe()
{
    const double stillSpeed = 0.02 * slime().world.scale; // m/s
    const BodyPose& body = frame().body;
    const auto& detail = std::get<ContourDetail>(body.detail);
    const double seconds = m_simulation.tickSeconds();
    const bool isFirst = frame().tick == 0;

    bool isWhole = !crossesItself(body.outline) && !frame().secondsDead;
    for (std::size_t side = 0; side < m_eyes.size(); ++side) {
        const glm::dvec2 eye = detail.eye(side) - detail.foot;
        const glm::dvec2 move = isFirst ? glm::dvec2(0.0) : eye - m_eyes.at(side);
        const glm::dvec2 last = std::exchange(m_eyeMoves.at(side), move);
        const double undone =
            -glm::dot(move, last) / std::max({glm::length(move), glm::length(last), 1e-12});
        m_jitter = std::max(m_jitter, undone / slime().shape.width);
        m_eyes.at(side) = eye;
        isWhole = isWhole && encloses(body.outline, detail.eye(side));
    }
    if (!isWhole && !m_ruinedAt) {
        m_ruinedAt = frame().seconds;
    }

    const double sway =
        std::abs(detail.lean - std::exchange(m_lastLean, detail.lean)) * detail.height;
    const double swell = std::abs(detail.height - std::exchange(m_lastHeight, detail.height));
    m_lastMovingTime =
        std::max(sway, swell) > stillSpeed * seconds ? frame().seconds : m_lastMovingTime;
    m_maxGap = std::max(m_maxGap, body.measures.gap);
    m_stretch = std::max(m_stretch, std::abs(body.measures.stretch));
    m_areaError = std::max(m_areaError, std::abs(body.measures.area - 1.0));
    m_airTime += body.state == SlimeState::Airborne ? seconds : 0.0;
    const double onGround = body.state == SlimeState::Airborne ? 0.0 : squash();
    m_rebound = onGround > m_maxSquash ? onGround : std::min(m_rebound, squash());
    m_maxSquash = std::max(m_maxSquash, onGround);
}

TrialResult ContourTrial::result() const
{
    const double settleTime = std::max(0.0, m_lastMovingTime - m_scriptTime);
    const double progress =
        m_scenario.goal > 0.0 ? std::min(1.0, m_farthest / (m_scenario.goal - 0.02)) : 1.0;
    const Verdict ifWhole = settleTime > longestSettling ? Verdict::Unsettled : Verdict::Stable;
    return {.metrics = {{"maxSquash", m_maxSquash},
                        {"overshoot", std::max(0.0, squash() - m_rebound)},
                        waitedFor("settleTime", settleTime),
                        {"maxGap", m_maxGap},
                        {"stretch", m_stretch},
                        {"jitter", m_jitter},
                        {"areaError", m_areaError},
                        {"airTime", m_airTime},
                        {"progress", progress}},
            .verdict = m_ruinedAt ? Verdict::Collapsed : ifWhole,
            .faultTime = m_ruinedAt.value_or(0.0),
            .hash = m_simulation.hash()};
}

} // namespace slimewright
