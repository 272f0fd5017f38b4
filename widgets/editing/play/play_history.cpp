#include "widgets/editing/play/play_history.h"

#include <utility>

namespace slimewright {

void PlayHistory::restartWith(const SessionFrame& first)
{
    m_frames = {first};
    m_shownBefore = m_shown = first;
}

void PlayHistory::append(SessionFrame frame)
{
    // This is a minute of the usual slime.
    constexpr std::size_t mostBytes = 30'000'000;
    const std::size_t bytes = bytesOf(frame);
    m_frames.push_back(std::move(frame));
    while (m_frames.size() > 1 && m_frames.size() * bytes > mostBytes) {
        m_frames.pop_front();
    }
}

void PlayHistory::show(int tick, bool isCut)
{
    m_shownBefore =
        std::exchange(m_shown, m_frames.at(static_cast<std::size_t>(tick - firstTick())));
    if (isCut) {
        m_shownBefore = m_shown;
    }
}

} // namespace slimewright
