#include "widgets/workspaces/lab/live_sweep.h"

namespace slimewright {

void LiveSweep::follow(const std::optional<SweepPlan>& plan)
{
    if (plan ? m_plan && m_plan->hasTrialsOf(*plan) : !m_plan) {
        if (m_state == State::Paused) {
            resume();
        }
        return;
    }
    m_job.cancel();
    m_state = State::Over;
    m_plan = plan;
    m_isSweepOld = true;
    const Result<> feasible =
        plan ? plan->requireFeasible(RunOptions().threads(), longestJob) : Result<>();
    m_refusal = feasible ? std::nullopt : std::optional(feasible.error());
    if (!plan || !feasible || (m_sweep && !areOfOneKind(m_sweep->plan().base, plan->base))) {
        m_sweep.reset();
    }
    if (plan && feasible) {
        run(*plan);
    }
    emit changed();
}

void LiveSweep::pause()
{
    halt(State::Paused);
}

void LiveSweep::stop()
{
    halt(State::Stopped);
}

void LiveSweep::resume()
{
    if (m_plan && (m_state == State::Paused || m_state == State::Stopped)) {
        run(*m_plan);
        emit changed();
    }
}

std::optional<double> LiveSweep::progress() const
{
    if (m_state != State::Running) {
        return std::nullopt;
    }
    return m_isSweepOld ? 0.0
                        : static_cast<double>(m_sweep->cellsDone()) /
                              static_cast<double>(m_sweep->plan().cellCount());
}

void LiveSweep::run(const SweepPlan& plan)
{
    m_state = State::Running;
    const auto begun = m_isSweepOld ? nullptr : std::make_shared<Sweep>(*m_sweep);
    m_job.start([this, plan, begun](const BackgroundJob::Context& context) {
        const auto watcher = [&](std::vector<CellResult> cells) {
            // A posted function is copied, and the cells should not be.
            const auto shared = std::make_shared<std::vector<CellResult>>(std::move(cells));
            context.post([this, plan, shared] { take(plan, *shared); });
        };
        const std::optional<Sweep> done =
            finishSweep(begun ? std::move(*begun) : Sweep(plan), {.stop = context.stop}, watcher);
        if (done) {
            context.post([this, audit = done->audit] {
                m_sweep->audit = audit;
                m_state = State::Over;
                emit changed();
            });
        }
    });
}

void LiveSweep::halt(State state)
{
    if (m_state != State::Running) {
        return;
    }
    m_job.cancel();
    m_state = state;
    if (m_isSweepOld) {
        m_sweep.reset();
    }
    emit changed();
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
