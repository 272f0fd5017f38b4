#pragma once

#include "physics/play/frame.h"

#include <deque>

namespace slimewright {

/// The latest frames of a run, one for each tick, to go back to. The oldest give way to new ones.
class Tape {
public:
    void restartWith(Frame first);
    void append(Frame frame);

    /// Null if the tick is not on the tape.
    [[nodiscard]] const Frame* at(int tick) const;

    [[nodiscard]] int firstTick() const { return m_frames.front().tick; }
    [[nodiscard]] const Frame& last() const { return m_frames.back(); }

private:
    std::deque<Frame> m_frames{Frame{}};
};

} // namespace slimewright
