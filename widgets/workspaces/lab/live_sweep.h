#pragma once

#include "physics/lab/sweep/sweep.h"
#include "widgets/editing/jobs/background_job.h"

namespace slimewright {

/// Keeps one sweep up to date in the background. The last picture stays until the first cells of
/// the next have come, so that it changes smoothly under a dragged slider.
class LiveSweep : public QObject {
    Q_OBJECT

public:
    /// Starts again, unless the plan has the same trials as the last. With none it stops and
    /// forgets.
    void follow(const std::optional<SweepPlan>& plan);

    /// Both keep the cells that are done. `follow` goes on from a pause, and only `resume` or
    /// another plan from a stop.
    void pause();
    void stop();
    void resume();

    /// Null until there is something to show.
    [[nodiscard]] std::shared_ptr<const Sweep> sweep() const { return m_sweep; }
    [[nodiscard]] const std::optional<Error>& refusal() const { return m_refusal; }
    [[nodiscard]] bool isStopped() const { return m_state == State::Stopped; }

    /// The fraction that is done. Nothing unless it is running.
    [[nodiscard]] std::optional<double> progress() const;

signals:
    void changed();

private:
    enum class State { Running, Paused, Stopped, Over };

    void run(const SweepPlan& plan);
    void halt(State state);
    void take(const SweepPlan& plan, const std::vector<CellResult>& cells);

    std::optional<SweepPlan> m_plan;
    std::shared_ptr<Sweep> m_sweep;
    std::optional<Error> m_refusal;
    State m_state = State::Over;
    bool m_isSweepOld = false; ///< It is of an earlier plan.
    BackgroundJob m_job;
};

} // namespace slimewright
