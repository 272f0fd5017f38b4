#pragma once

#include "physics/lab/swarm/trace.h"
#include "widgets/editing/play/recorder.h"
#include "widgets/editing/play/run.h"
#include "widgets/editing/play/transport.h"

#include <QElapsedTimer>
#include <QTimer>
#include <functional>

namespace slimewright {

/// Runs a level, a stage or a dungeon in real time, and goes back and forth in what it has run.
/// While it is paused, nothing runs at all.
class Playable : public Transport {
    Q_OBJECT

public:
    void play() override;
    void play(const PlaySource& source);
    void stop() override;
    void restart() final;
    void setPaused(bool isPaused) final;
    void stepOnce() final;

    /// Stops, and leaves any script, so that the next play is of the current level.
    void turnToEditing();

    /// Plays the current level from that place, until it is stopped.
    void playFrom(const glm::dvec3& foot, const glm::dvec3& heading);

    /// Plays the current level from its start, and records. Stopping, restarting or an edit ends
    /// that.
    virtual void record();
    void endRecording();
    [[nodiscard]] const Recorder& recorder() const { return m_recorder; }

    /// Pauses, and shows that tick. A replay is run on to it. Other play only goes back, to be
    /// looked at.
    void seek(int tick);
    /// The ticks that can be sought.
    [[nodiscard]] std::pair<int, int> span() const;
    /// Those so far, or all of a replay's.
    [[nodiscard]] const PlayEvents& events() const;

    /// Asked once for each tick of play.
    void setPlayer(std::function<Input()> player) { m_player = std::move(player); }

    /// Runs the ticks that are due after so much real time. Its own clock calls it.
    void advance(double realSeconds);

    [[nodiscard]] PlaySource source() const;
    /// The level stands still, and can be edited in the viewport.
    [[nodiscard]] bool isEditing() const { return !m_isPlaying || m_isPaused; }
    [[nodiscard]] int shownTick() const { return m_shownTick; }
    [[nodiscard]] int latestTick() const { return keptTicks().second; }

    /// In Hz, or 0 while there is nothing to run.
    [[nodiscard]] virtual int tickRate() const = 0;
    /// The slime that is played, and its kind.
    [[nodiscard]] virtual std::string slimeKey() const = 0;
    [[nodiscard]] virtual Body body() const = 0;
    /// Of that tick, which must be the latest or the one on show.
    [[nodiscard]] virtual TraceSample sampleAt(int tick) const = 0;
    /// A script's outcome, or why nothing can be played.
    [[nodiscard]] virtual std::optional<Notice> notice() const = 0;

signals:
    /// Another source has been asked for, and its run is about to begin.
    void sourceChosen();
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

protected:
    explicit Playable(Document& document);

    /// What is played with no script.
    [[nodiscard]] virtual PlaySource ownSource() const;
    /// A recording of that, with no inputs yet.
    [[nodiscard]] virtual Replay blankReplay() const;

    /// Makes a new run, or none, and keeps its first frame.
    virtual void begin() = 0;
    /// Runs a tick, keeps its frame, and gives its events. A script ignores the input.
    virtual std::span<const PlayEvent> run(const Input& input) = 0;
    /// Puts a kept frame on show. After a cut it is not blended with the one before.
    virtual void show(int tick, bool isCut) = 0;
    /// The first and the last.
    [[nodiscard]] virtual std::pair<int, int> keptTicks() const = 0;
    /// How a replay will go, if nothing is edited on the way. Null for any other run.
    [[nodiscard]] virtual const ReplayOutcome* plan() const = 0;
    /// Whether playing again should begin afresh.
    [[nodiscard]] virtual bool hasEnded() const = 0;

    /// How far the clock has come from the last tick toward the next.
    [[nodiscard]] double fractionOfTick() const;
    /// After an edit, a replay's frames and events are of the project as it was.
    void replayAgain();
    /// Shows a kept frame.
    void cutTo(int tick);

    Document& m_document;
    std::optional<PlaySource> m_script; ///< A scenario or a replay. Otherwise the current level.
    std::optional<std::pair<glm::dvec3, glm::dvec3>> m_startOverride; ///< Foot and heading.

private:
    void tick();
    void runOneTick();
    void catchUp();

    std::function<Input()> m_player;
    Recorder m_recorder{m_document};
    PlayEvents m_events;
    int m_shownTick = 0;
    int m_soughtTick = 0;
    QTimer m_seekTimer;
    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_owedSeconds = 0.0;
};

} // namespace slimewright
