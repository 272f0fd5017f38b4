#pragma once

#include "physics/bodies/ring/ring_simulation.h"
#include "widgets/editing/play/transport.h"
#include "widgets/workspaces/lab/lab_studio.h"

#include <QElapsedTimer>

namespace slimewright {

/// The current tuning, and the pinned one beside it.
enum class Side { Current, Pinned };

/// Plays the lab's trials in real time, over and over, side by side. A new tuning takes over at the
/// moment that the old one had reached.
///
/// Grabbing a ring leaves the trial for free play, in which both rings get the same pull.
class LabPlayer : public Transport {
    Q_OBJECT

public:
    explicit LabPlayer(LabStudio& lab);

    void play() override;

    /// Leaves free play or a preview. With neither, it stops at the first frame.
    void stop() override;
    void restart() override;
    void setPaused(bool isPaused) override;
    void stepOnce() override;

    /// Pauses the trial at that time, in s.
    void seek(double seconds);

    /// Its clock runs only while it is watched.
    void setWatched(bool isWatched);

    /// Runs on by so much real time. Its own clock calls it.
    void advance(double realSeconds);

    /// Takes hold of that side's ring, if the place is on it.
    bool grab(Side side, const glm::dvec2& place);
    void drag(const glm::dvec2& place);
    void release();
    [[nodiscard]] bool canGrab(Side side, const glm::dvec2& place) const;
    [[nodiscard]] std::optional<RingGrab> grabOf(Side side) const;

    [[nodiscard]] bool isInFreePlay() const { return m_free.front().has_value(); }
    [[nodiscard]] bool hasBlownUp(Side side) const;

    /// Into the trial. Nothing in free play.
    [[nodiscard]] std::optional<double> seconds() const;

    /// Null if that side has none.
    [[nodiscard]] const Film* filmOf(Side side) const;
    [[nodiscard]] std::optional<SideFrame> frameOf(Side side) const;

signals:
    /// There is something new to show, after so much real time.
    void advanced(double realSeconds);

    /// It has jumped, so a view should cut and not glide.
    void cut();

private:
    struct FreeRing {
        RingSimulation simulation;
        TrialSetup setup; ///< That it was made from.
        std::optional<RingGrab> grab;
        double owedSeconds = 0.0;
    };

    void followShowings();
    void runClock();
    void beginFreePlay(Side side, RingState state);
    void advanceFreePlay(double seconds);
    [[nodiscard]] double loopTime() const;
    [[nodiscard]] const std::optional<FreeRing>& freeRingOf(Side side) const
    {
        return m_free.at(static_cast<std::size_t>(side));
    }

    LabStudio& m_lab;
    std::array<std::optional<FreeRing>, 2> m_free;
    glm::dvec2 m_hand{0.0};
    double m_seconds = 0.0; ///< Negative while it waits on the first frame.
    bool m_isWatched = false;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace slimewright
