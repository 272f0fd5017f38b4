#pragma once

#include <cstddef>
#include <deque>
#include <utility>

namespace slimewright {

/// The latest frames of a run, one for each tick, to go back to. The oldest give way to new ones.
template <class AnyFrame>
class Tape {
public:
    void restartWith(AnyFrame first) { m_frames = {std::move(first)}; }

    /// The frame owns about so many bytes besides its own.
    void append(AnyFrame frame, std::size_t ownedBytes)
    {
        // This is a minute of the usual slime.
        constexpr std::size_t mostBytes = 30'000'000;
        m_frames.push_back(std::move(frame));
        while (m_frames.size() > 1 &&
               m_frames.size() * (sizeof(AnyFrame) + ownedBytes) > mostBytes) {
            m_frames.pop_front();
        }
    }

    /// The tick must be on the tape.
    [[nodiscard]] const AnyFrame& at(int tick) const
    {
        return m_frames.at(static_cast<std::size_t>(tick - firstTick()));
    }
    [[nodiscard]] int firstTick() const { return m_frames.front().tick; }
    [[nodiscard]] const AnyFrame& last() const { return m_frames.back(); }

private:
    std::deque<AnyFrame> m_frames{AnyFrame{}};
};

} // namespace slimewright
