#pragma once

#include "widgets/editing/play/playable.h"
#include "widgets/editing/play/tape.h"

namespace slimewright {

/// Keeps the document's swarm alive in a 3D level, and feeds it every edit.
///
/// While playing, the player or a script steers. While stopped, the slime idles at the start of
/// the current level.
class PlaySession final : public Playable {
public:
    explicit PlaySession(Document& document);

    using Playable::play;
    void play() override;
    void record() override;

    /// Goes back from a prefab to the level that was last played.
    void leavePrefab();

    /// Holds the spheres in a state, so that its overrides can be tuned without playing.
    void previewState(std::optional<SlimeState> state);
    [[nodiscard]] std::optional<SlimeState> previewedState() const { return m_previewedState; }

    /// Null if the source cannot be played, and then the notice says why.
    [[nodiscard]] const LevelSimulation* simulation() const
    {
        return m_run ? &m_run->simulation() : nullptr;
    }
    /// The tick on show.
    [[nodiscard]] const LevelFrame& frame() const { return m_frame; }
    /// The last tick that has been run.
    [[nodiscard]] const LevelFrame& latestFrame() const { return m_tape.last(); }
    /// Between the last two ticks, as far on as the clock has come.
    [[nodiscard]] LevelFrame smoothFrame() const;
    /// The level of a scenario, or else the current one. Null if there is none, or it is a stage.
    [[nodiscard]] const Level* levelOnShow() const;

    [[nodiscard]] int tickRate() const override;
    [[nodiscard]] std::string slimeKey() const override { return m_document.currentSwarmKey(); }
    [[nodiscard]] Body body() const override { return Body::Swarm; }
    [[nodiscard]] TraceSample sampleAt(int tick) const override;
    [[nodiscard]] std::optional<Notice> notice() const override;

protected:
    void begin() override;
    std::span<const PlayEvent> run(const Input& input) override;
    void show(int tick, bool isCut) override;
    [[nodiscard]] std::pair<int, int> keptTicks() const override
    {
        return {m_tape.firstTick(), m_tape.last().tick};
    }
    [[nodiscard]] const ReplayOutcome* plan() const override;
    [[nodiscard]] bool hasEnded() const override { return m_run && m_run->outcome(); }

private:
    // play_session_edits.cpp
    void applyLevelEdits();
    void followEdits(const std::vector<Address>& addresses);
    void followSelection();
    [[nodiscard]] PlaySource runningSource() const;
    [[nodiscard]] bool hasNothingToRun() const;
    [[nodiscard]] bool isScriptLeftBehind() const;
    [[nodiscard]] bool isRunStale() const;

    std::unique_ptr<Run> m_run;
    std::optional<Error> m_failure;
    std::optional<SlimeState> m_previewedState;
    Tape<LevelFrame> m_tape;
    QTimer m_levelEditTimer; ///< It is active while the run's level is out of date.
    std::string m_lastPlayableLevel;
    LevelFrame m_previousFrame;
    LevelFrame m_frame;
    bool m_hasBlownUp = false;
    bool m_wasEditedInScript = false;
};

} // namespace slimewright
