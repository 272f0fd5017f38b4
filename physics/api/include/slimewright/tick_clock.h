#pragma once

#include <functional>

namespace slimewright {

/// Keeps a game of fixed ticks in step with real time.
class TickClock {
public:
    /// Calls `step` for each tick that is due after so many more seconds. If `step` gives false,
    /// the game is waiting, as for a menu, and the time that is left over is dropped.
    ///
    /// Ticks get 25 ms of real time in one call. A machine that cannot keep up therefore plays
    /// slowly, and does not fall further and further behind.
    void advance(double seconds, double tickSeconds, const std::function<bool()>& step);

    /// How far time has come from the last tick toward the next, from 0 to 1. Draw with this.
    [[nodiscard]] double blend() const { return m_owedTicks; }

private:
    double m_owedTicks = 0.0;
};

} // namespace slimewright
