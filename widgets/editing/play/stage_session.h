#pragma once

#include "physics/modes/stage/stage_simulation.h"
#include "widgets/editing/play/playable.h"
#include "widgets/editing/play/replay_feed.h"
#include "widgets/editing/play/tape.h"

namespace slimewright {

/// Plays the current stage, and feeds it every edit. While stopped, the stage stands as it begins.
///
/// It is played with the current slime. Turning to a stage makes its own slime the current one.
class StageSession final : public Playable {
public:
    explicit StageSession(Document& document);

    /// Null unless the current level is a stage. While stopped, it lacks what is hidden.
    [[nodiscard]] const StageSetup* setup() const
    {
        return m_simulation ? &m_simulation->setup() : nullptr;
    }
    /// The tick on show.
    [[nodiscard]] const StageFrame& frame() const { return m_frame; }
    /// Between the last two ticks, as far on as the clock has come.
    [[nodiscard]] StageFrame smoothFrame() const;

    [[nodiscard]] int tickRate() const override;
    [[nodiscard]] std::string slimeKey() const override;
    [[nodiscard]] Body body() const override;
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
    [[nodiscard]] const ReplayOutcome* plan() const override
    {
        return m_feed ? &m_feed->plan() : nullptr;
    }
    [[nodiscard]] bool hasEnded() const override
    {
        return (m_feed && m_feed->outcome()) || m_tape.last().finishedAt;
    }

private:
    [[nodiscard]] StageSetup wantedSetup();
    void followSelection();
    void followEdits();
    void takeIn(const StageSetup& wanted);
    void followOwnSlime();

    std::string m_stage;    ///< Empty while the current level is none.
    std::string m_ownSlime; ///< The stage's, as of the last edit.
    std::unique_ptr<StageSimulation> m_simulation;
    StageSetup m_given; ///< What the simulation was last given.
    std::optional<Error> m_failure;

    std::optional<ReplayFeed> m_feed; ///< While a replay is played.
    bool m_wasEditedInReplay = false;
    bool m_hasCollapsed = false; ///< That was its last death.
    QTimer m_replanTimer;

    Tape<StageFrame> m_tape;
    StageFrame m_previousFrame;
    StageFrame m_frame;
};

} // namespace slimewright
