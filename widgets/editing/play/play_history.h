#pragma once

#include "physics/session/session_frame.h"

#include <deque>

namespace slimewright {

/// The latest frames of a session, one for each tick, and which of them is on show. The oldest
/// frames give way to new ones.
class PlayHistory {
public:
    /// Keeps only that frame, and shows it.
    void restartWith(const SessionFrame& first);
    void append(SessionFrame frame);

    /// Shows a tick that is kept. After a cut, it is not blended with the frame shown before.
    void show(int tick, bool isCut);

    [[nodiscard]] int firstTick() const { return tickOf(m_frames.front()); }
    [[nodiscard]] const SessionFrame& latest() const { return m_frames.back(); }
    [[nodiscard]] const SessionFrame& shown() const { return m_shown; }

    /// That fraction of the way from the frame shown before to the one on show.
    [[nodiscard]] SessionFrame shown(double blend) const
    {
        return blended(m_shownBefore, m_shown, blend);
    }

private:
    std::deque<SessionFrame> m_frames{SessionFrame()};
    SessionFrame m_shownBefore;
    SessionFrame m_shown;
};

} // namespace slimewright
