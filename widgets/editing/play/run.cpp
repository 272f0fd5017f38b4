#include "widgets/editing/play/run.h"

#include "physics/lab/diagnosis.h"
#include "physics/lab/swarm/swarm_trial.h"
#include "physics/session/project_play.h"
#include "widgets/controls/basic/messages.h"
#include "widgets/editing/play/replay_feed.h"

#include <QStringList>

namespace slimewright {
namespace {

class LevelRun final : public Run {
public:
    LevelRun(const std::string& level, const std::string& slime, const LevelSetup& setup)
        : Run(level, slime)
        , m_simulation(setup)
    {
    }

    LevelSimulation& simulation() override { return m_simulation; }
    void step(const Input& player) override { m_simulation.step(player); }

private:
    LevelSimulation m_simulation;
};

/// The spheres decide nothing, so a plan is made without them.
ReplayOutcome planOf(Playback playback)
{
    playback.setup.hasSpheres = false;
    return playToEnd(playback);
}

class ReplayRun final : public Run {
public:
    ReplayRun(const std::string& title, const Replay& replay, const Playback& playback)
        : Run(replay.level, replay.slime)
        , m_simulation(playback.setup)
        , m_feed(title, replay, planOf(playback))
    {
    }

    LevelSimulation& simulation() override { return m_simulation; }
    [[nodiscard]] const ReplayOutcome* plan() const override { return &m_feed.plan(); }

    void step(const Input& /*player*/) override
    {
        if (m_feed.step(m_simulation)) {
            m_outcome = m_feed.outcome();
        }
    }

private:
    LevelSimulation m_simulation;
    ReplayFeed m_feed;
};

class ScenarioRun final : public Run {
public:
    ScenarioRun(const std::string& slime, const TrialSetup& setup)
        : Run("", slime)
        , m_setup(setup)
        , m_trial(setup)
    {
        m_ownScene = m_trial.scene();
    }

    LevelSimulation& simulation() override { return m_trial.simulation(); }

    void step(const Input& /*player*/) override
    {
        if (m_outcome) {
            m_trial.simulation().step({});
            return;
        }
        m_trial.step();
        if (m_trial.isOver()) {
            m_outcome = noticeOf(m_trial.result());
        }
    }

private:
    [[nodiscard]] Notice noticeOf(const TrialResult& result) const
    {
        QStringList lines;
        if (result.verdict != Verdict::Stable) {
            lines.append(toQt(diagnosisOf(m_setup, result)));
        }
        for (const Metric& metric : result.metrics) {
            lines.append(toQt(metric.key) + " " + toQt(metric.text()));
        }
        lines.append("hash " + toQt(result.hash));
        return {QString("Scenario \"%1\": %2")
                    .arg(toQt(m_setup.scenario), toQt(nameOf(result.verdict))),
                lines.join('\n')};
    }

    TrialSetup m_setup;
    SwarmTrial m_trial;
};

template <class Kind, class... Arguments>
std::unique_ptr<Run> makeRun(Arguments&&... arguments)
{
    return std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
}

} // namespace

const Replay* PlaySource::replayIn(const Project& project) const
{
    if (kind != Kind::Replay || unstored) {
        return unstored.get();
    }
    const auto stored = project.replays.find(key);
    return stored != project.replays.end() ? &stored->second : nullptr;
}

Result<std::unique_ptr<Run>> Run::start(const Project& project, const PlaySource& source,
                                        const std::string& slime)
{
    if (source.kind == PlaySource::Kind::Replay) {
        const Result<Playback> playback = source.unstored ? setUpReplay(project, *source.unstored)
                                                          : setUpReplay(project, source.key);
        if (!playback) {
            return playback.error();
        }
        return makeRun<ReplayRun>(source.key, *source.replayIn(project), *playback);
    }
    if (slime.empty()) {
        return Error{.cause = "The project has no swarm slime.",
                     .cure = "Add one with Edit > Add > Swarm Slime."};
    }
    if (source.kind == PlaySource::Kind::Scenario) {
        const TrialSetup setup{
            .slime = project.slimes.at(slime), .scenario = source.key, .settings = source.settings};
        if (const Result<> runnable = requireRunnable(setup); !runnable) {
            return runnable.error();
        }
        return makeRun<ScenarioRun>(slime, setup);
    }
    const Result<LevelSetup> setup = setUpLevel(project, source.key, slime, LevelSetup{}.seed);
    if (!setup) {
        return setup.error();
    }
    return makeRun<LevelRun>(source.key, slime, *setup);
}

} // namespace slimewright
