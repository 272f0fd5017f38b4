#pragma once

#include "physics/lab/sweep/sweep.h"
#include "widgets/session/background_job.h"

namespace slimewright {

/// Keeps one sweep up to date in the background. The last picture stays until the first cells of
/// the next have come, so that it changes smoothly under a dragged slider.
class LiveSweep : public QObject {
    Q_OBJECT

public:
    /// The editor refuses a sweep that would take longer than this, in s.
    static constexpr double mostSeconds = 600.0;

    /// Starts again, unless the plan has the same trials as the last. With none it stops and
    /// forgets.
    void follow(const std::optional<SweepPlan>& plan);

    /// Stops, and keeps what it has. The next plan starts again, even if it is the same.
    void stop();

    /// Null until there is something to show.
    [[nodiscard]] std::shared_ptr<const Sweep> sweep() const { return m_sweep; }
    [[nodiscard]] const std::optional<Error>& refusal() const { return m_refusal; }

    /// The share that is done. Nothing unless it is running.
    [[nodiscard]] std::optional<double> progress() const;

signals:
    void changed();

private:
    void take(const SweepPlan& plan, const std::vector<CellResult>& cells);

    std::optional<SweepPlan> m_plan;
    std::shared_ptr<Sweep> m_sweep;
    std::optional<Error> m_refusal;
    bool m_isRunning = false;
    bool m_isSweepOld = false;
    BackgroundJob m_job;
};

} // namespace slimewright
