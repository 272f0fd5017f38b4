#pragma once

#include "widgets/document/document.h"
#include "widgets/session/recorder.h"
#include "widgets/session/run.h"
#include "widgets/session/tape.h"
#include "widgets/session/transport.h"

#include <QElapsedTimer>

namespace slimewright {

/// Keeps the document's slime alive in real time, and feeds it every edit.
///
/// While playing, the player or a script steers. While stopped, the slime idles at the start of
/// the current level. While paused, nothing runs at all.
class PlaySession : public Transport {
    Q_OBJECT

public:
    explicit PlaySession(Document& document);

    void play() override;
    void play(const PlaySource& source);
    void stop() override;
    void restart() override;

    /// Plays the current level from that place, until it is stopped.
    void playFrom(const glm::dvec3& foot, const glm::dvec3& heading);

    /// Plays the current level from its start, and records. Stopping, restarting or an edit ends
    /// that.
    void record();
    void endRecording();
    [[nodiscard]] const Recorder& recorder() const { return m_recorder; }

    /// Goes back from a prefab to the level that was last played.
    void leavePrefab();

    /// Pauses, and shows that tick. A replay is run on to it. Other play only goes back, to be
    /// looked at.
    void seek(int tick);

    /// The ticks that can be sought.
    [[nodiscard]] std::pair<int, int> span() const;

    /// Those so far, or all of a replay's.
    [[nodiscard]] const PlayEvents& events() const;
    void setPaused(bool isPaused) override;
    void stepOnce() override;

    /// Holds the spheres in a state, so that its overrides can be tuned without playing.
    void previewState(std::optional<SlimeState> state);

    /// Asked once for each tick of play in a level.
    void setPlayer(std::function<Input()> player) { m_player = std::move(player); }

    /// Runs the ticks that are due after so much real time. The session's own clock calls it.
    void advance(double realSeconds);

    [[nodiscard]] std::optional<SlimeState> previewedState() const { return m_previewedState; }
    [[nodiscard]] PlaySource source() const;

    /// Null if the source cannot be played, and then the notice says why.
    [[nodiscard]] const Simulation* simulation() const
    {
        return m_run ? &m_run->simulation() : nullptr;
    }

    /// The tick on show.
    [[nodiscard]] const Frame& frame() const { return m_frame; }

    /// The last tick that has been run.
    [[nodiscard]] const Frame& latestFrame() const { return m_tape.last(); }

    /// The level of a scenario, or else the current one. Null if there is none.
    [[nodiscard]] const Level* levelOnShow() const;

    /// The level stands still, and can be edited in the viewport.
    [[nodiscard]] bool isEditing() const { return !m_isPlaying || m_isPaused; }

    /// Between the last two ticks, as far on as the clock has come.
    [[nodiscard]] Frame smoothFrame() const;

    /// A script's outcome, a blow-up, or why nothing can be played.
    [[nodiscard]] std::optional<Notice> notice() const;

signals:
    /// A new run has begun, at tick 0.
    void restarted();

    /// The slime is back at the start, with no way between there and where it was.
    void respawned();

    /// A tick has been run for the first time. It is the latest frame.
    void ran();

    /// The frame on show has gone on by a tick.
    void ticked();

    /// There is something new to show, after so much game time. An edit while paused gives 0.
    void advanced(double gameSeconds);

private:
    void tick();
    void runOneTick();
    void catchUp();
    void applyLevelEdits();
    void replayAgain();

    void followEdits(const std::vector<Address>& addresses);
    void followSelection();
    [[nodiscard]] PlaySource runningSource() const;
    [[nodiscard]] bool isScriptLeftBehind() const;
    [[nodiscard]] bool isRunStale() const;

    Document& m_document;
    std::optional<PlaySource> m_script; ///< A scenario or a replay. Otherwise the current level.
    std::unique_ptr<Run> m_run;
    std::optional<Error> m_failure;
    std::function<Input()> m_player;
    std::optional<SlimeState> m_previewedState;
    std::optional<std::pair<glm::dvec3, glm::dvec3>> m_startOverride; ///< Foot and heading.
    Recorder m_recorder{m_document};
    Tape m_tape;
    PlayEvents m_events;
    int m_soughtTick = 0;
    QTimer m_seekTimer;
    QTimer m_levelEditTimer; ///< It is active while the run's level is out of date.
    std::string m_lastPlayableLevel;
    Frame m_previousFrame;
    Frame m_frame;

    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_owedSeconds = 0.0;

    bool m_hasBlownUp = false;
    bool m_wasEditedInScript = false;
};

} // namespace slimewright
