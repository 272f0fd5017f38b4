#pragma once

#include "widgets/document/document.h"
#include "widgets/session/run.h"

#include <QElapsedTimer>

namespace slimewright {

/// Keeps the document's slime alive in real time, and feeds it every edit.
///
/// While playing, the player or a script steers. While stopped, the slime idles at the start of
/// the current level. While paused, nothing runs at all.
class PlaySession : public QObject {
    Q_OBJECT

public:
    explicit PlaySession(Document& document);

    /// Begins to play, or carries on after a pause.
    void play();
    void play(const PlaySource& source);
    void stop();
    void restart();
    void setPaused(bool isPaused);

    /// Pauses, and advances by one tick.
    void stepOnce();

    /// 1 is real time.
    void setSpeed(double speed);

    /// Holds the spheres in a state, so that its overrides can be tuned without playing.
    void previewState(std::optional<SlimeState> state);

    /// Asked once for each tick of play in a level.
    void setPlayer(std::function<Input()> player) { m_player = std::move(player); }

    /// Runs the ticks that are due after so much real time. The session's own clock calls it.
    void advance(double realSeconds);

    [[nodiscard]] bool isPlaying() const { return m_isPlaying; }
    [[nodiscard]] bool isPaused() const { return m_isPaused; }
    [[nodiscard]] double speed() const { return m_speed; }
    [[nodiscard]] std::optional<SlimeState> previewedState() const { return m_previewedState; }
    [[nodiscard]] PlaySource source() const;

    /// Null if the source cannot be played, and then the notice says why.
    [[nodiscard]] const Simulation* simulation() const
    {
        return m_run ? &m_run->simulation() : nullptr;
    }

    /// The last tick.
    [[nodiscard]] const Frame& frame() const { return m_frame; }

    /// Between the last two ticks, as far on as the clock has come.
    [[nodiscard]] Frame smoothFrame() const;

    /// A script's outcome, a blow-up, or why nothing can be played.
    [[nodiscard]] std::optional<Notice> notice() const;

signals:
    /// A new run has begun, at tick 0.
    void restarted();

    /// The slime is back at the start, with no way between there and where it was.
    void respawned();

    void ticked();

    /// There is something new to show, after so much game time. An edit while paused gives 0.
    void advanced(double gameSeconds);

    /// Something that the const functions tell, other than a frame, has changed.
    void statusChanged();

private:
    void tick();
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
    Frame m_previousFrame;
    Frame m_frame;

    QTimer m_timer;
    QElapsedTimer m_clock;
    double m_owedSeconds = 0.0;
    double m_speed = 1.0;
    bool m_isPlaying = true;
    bool m_isPaused = false;
    bool m_hasBlownUp = false;
    bool m_wasEditedInScript = false;
};

} // namespace slimewright
