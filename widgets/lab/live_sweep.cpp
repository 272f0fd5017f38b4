#include "widgets/lab/live_sweep.h"

namespace slimewright {

void LiveSweep::follow(const std::optional<SweepPlan>& plan)
{
    if (plan ? m_plan && m_plan->hasTrialsOf(*plan) : !m_plan && !m_sweep) {
        return;
    }
    m_job.cancel();
    m_plan = plan;
    m_isSweepOld = true;
    const Result<> feasible =
        plan ? plan->requireFeasible(RunOptions().threads(), mostSeconds) : Result<>();
    m_refusal = feasible ? std::nullopt : std::optional(feasible.error());
    m_isRunning = plan && feasible;
    if (!plan || !feasible || (m_sweep && !areOfOneKind(m_sweep->plan().base, plan->base))) {
        m_sweep.reset();
    }
    if (plan && feasible) {
        m_job.start([this, plan = *plan](const BackgroundJob::Context& context) {
            const auto watcher = [&](std::vector<CellResult> cells) {
                // A posted function is copied, and the cells should not be.
                context.post([this, plan,
                              shared = std::make_shared<std::vector<CellResult>>(
                                  std::move(cells))] { take(plan, *shared); });
            };
            if (const std::optional<Sweep> done = runSweep(plan, {.stop = context.stop}, watcher)) {
                context.post([this, audit = done->audit] {
                    m_sweep->audit = audit;
                    m_isRunning = false;
                    emit changed();
                });
            }
        });
    }
    emit changed();
}

void LiveSweep::stop()
{
    if (std::exchange(m_isRunning, false)) {
        m_job.cancel();
        m_plan.reset();
        if (m_isSweepOld) {
            m_sweep.reset();
        }
        emit changed();
    }
}

std::optional<double> LiveSweep::progress() const
{
    if (!m_isRunning) {
        return std::nullopt;
    }
    return m_isSweepOld ? 0.0
                        : static_cast<double>(m_sweep->cellsDone()) /
                              static_cast<double>(m_sweep->plan().cellCount());
}

void LiveSweep::take(const SweepPlan& plan, const std::vector<CellResult>& cells)
{
    if (std::exchange(m_isSweepOld, false)) {
        m_sweep = std::make_shared<Sweep>(plan);
    }
    for (const CellResult& cell : cells) {
        m_sweep->add(cell);
    }
    emit changed();
}

} // namespace slimewright
