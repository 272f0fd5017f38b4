#include "widgets/editing/jobs/goal_watcher.h"

#include "physics/lab/tune/kept_goals.h"

namespace slimewright {

GoalWatcher::GoalWatcher(Document& document)
    : m_document(document)
{
    constexpr int idleMilliseconds = 200;
    m_idleTimer.setSingleShot(true);
    m_idleTimer.setInterval(idleMilliseconds);
    connect(&m_idleTimer, &QTimer::timeout, this, &GoalWatcher::check);
    connect(&document, &Document::replaced, this, &GoalWatcher::checkSoon);
    connect(&document, &Document::changed, this, [this](const std::vector<Address>& addresses) {
        const auto matters = [this](const Address& address) {
            // A kept scenario is played in a level, and so nearly anything may bear on it.
            return address.kind == AssetKind::Slime || address.kind == AssetKind::Goal ||
                   address.kind == AssetKind::Shape || address.kind == AssetKind::Scenario ||
                   !m_document.project().scenarios.empty();
        };
        if (std::ranges::any_of(addresses, matters)) {
            checkSoon();
        }
    });
    checkSoon();
}

void GoalWatcher::checkSoon()
{
    m_job.cancel();
    m_idleTimer.start();
    m_isUpToDate = m_document.project().goals.empty();
    if (m_isUpToDate) {
        m_idleTimer.stop();
        m_problems.clear();
        m_document.setMeasuredProblems(Document::Measure::Goals, {});
    }
    m_document.setMeasuring(Document::Measure::Goals, !m_isUpToDate);
    emit upToDateChanged();
}

void GoalWatcher::check()
{
    const Project part = partForGoals(m_document.project());
    m_job.start([this, part](const BackgroundJob::Context& context) {
        context.post([this, problems = checkGoals(part, {.stop = context.stop})] {
            m_isUpToDate = true;
            m_problems = problems;
            m_document.setMeasuredProblems(Document::Measure::Goals, problems);
            m_document.setMeasuring(Document::Measure::Goals, !m_isUpToDate);
            emit upToDateChanged();
        });
    });
}

} // namespace slimewright
