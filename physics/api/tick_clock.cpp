#include <slimewright/tick_clock.h>

#include <chrono>

namespace slimewright {

void TickClock::advance(double seconds, double tickSeconds, const std::function<bool()>& step)
{
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(25);

    m_owedTicks += seconds / tickSeconds;
    while (m_owedTicks >= 1.0) {
        m_owedTicks -= 1.0;
        if (!step() || (m_owedTicks >= 1.0 && Clock::now() > deadline)) {
            m_owedTicks = 1.0;
            return;
        }
    }
}

} // namespace slimewright
