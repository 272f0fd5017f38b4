#pragma once

#include "model/project/slimes/contour_slime.h"
#include "physics/lab/contour/contour_scenarios.h"
#include "physics/lab/trial_result.h"

namespace slimewright {

/// One run of a contour slime's scenario in the real runtime: the script, then time to settle.
class ContourTrial {
public:
    /// One that has not got to its goal after this long, in s, never will.
    static constexpr double longestWalk = 20.0;

    explicit ContourTrial(const TrialSetup& setup);
    ContourTrial(const ContourSlime& slime, ContourScenario scenario);

    void step();
    [[nodiscard]] bool isOver() const;

    [[nodiscard]] const StageFrame& frame() const { return m_simulation.frame(); }

    /// The fraction of its height that it has lost.
    [[nodiscard]] double squash() const;

    /// The trial must be over.
    [[nodiscard]] TrialResult result() const;
    [[nodiscard]] double scriptTime() const { return m_scriptTime; }

private:
    [[nodiscard]] const ContourSlime& slime() const { return m_simulation.setup().slime.contour(); }
    [[nodiscard]] std::optional<Input> direct();
    void observe();

    ContourScenario m_scenario;
    StageSimulation m_simulation;
    bool m_isScriptOver = false;
    double m_scriptTime = 0.0;
    double m_farthest = 0.0;
    double m_farthestAt = 0.0; ///< s

    std::array<glm::dvec2, 2> m_eyes{}; ///< From the foot.
    std::array<glm::dvec2, 2> m_eyeMoves{};
    double m_lastLean = 0.0;
    double m_lastHeight = 0.0;
    double m_lastMovingTime = 0.0;
    std::optional<double> m_ruinedAt;
    double m_maxGap = 0.0;
    double m_stretch = 0.0;
    double m_jitter = 0.0;
    double m_areaError = 0.0;
    double m_airTime = 0.0;
    double m_maxSquash = 0.0;
    double m_rebound = 0.0; ///< The least squash since the greatest.
};

} // namespace slimewright
