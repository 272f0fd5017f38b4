#include "widgets/session/tape.h"

namespace slimewright {

void Tape::restartWith(Frame first)
{
    m_frames = {std::move(first)};
}

void Tape::append(Frame frame)
{
    // This is a minute of the usual slime.
    constexpr std::size_t mostBytes = 30'000'000;
    const std::size_t bytesToAFrame = sizeof(Frame) + frame.spheres.size() * sizeof(Sphere);
    m_frames.push_back(std::move(frame));
    while (m_frames.size() * bytesToAFrame > mostBytes) {
        m_frames.pop_front();
    }
}

const Frame* Tape::at(int tick) const
{
    const bool isOnTape = tick >= firstTick() && tick <= last().tick;
    return isOnTape ? &m_frames[static_cast<std::size_t>(tick - firstTick())] : nullptr;
}

} // namespace slimewright
