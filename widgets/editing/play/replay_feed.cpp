#include "widgets/editing/play/replay_feed.h"

#include "widgets/controls/basic/messages.h"

namespace slimewright {

ReplayFeed::ReplayFeed(std::string title, Replay replay, ReplayOutcome plan)
    : m_title(std::move(title))
    , m_replay(std::move(replay))
    , m_inputs(m_replay.inputForEachTick())
    , m_plan(std::move(plan))
{
}

std::optional<ReplayFeed> ReplayFeed::of(const Project& project, const std::string& key)
{
    Result<ReplayOutcome> plan = outcomeOfReplay(project, key);
    if (!plan) {
        return std::nullopt;
    }
    return ReplayFeed(key, project.replays.at(key), std::move(*plan));
}

void ReplayFeed::end(const std::string& hash)
{
    m_outcome = {QString("Replay \"%1\" has ended").arg(toQt(m_title)),
                 QString("ticks %1\nhash %2").arg(m_inputs.size()).arg(toQt(hash))};
}

} // namespace slimewright
