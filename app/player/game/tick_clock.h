#pragma once

#include <slimewright/input.h>

#include <QElapsedTimer>
#include <algorithm>
#include <functional>
#include <optional>

namespace slimewright {

/// Gives the input for the next tick, or nothing if the game is to wait.
using NextInput = std::function<std::optional<Input>()>;

/// Keeps a game of fixed ticks in step with real time.
class TickClock {
public:
    /// Runs the ticks that are due after so long, each with the next input, until there is none.
    void advance(double seconds, double tickSeconds, const NextInput& nextInput,
                 const std::function<void(const Input&)>& step)
    {
        // A machine that cannot keep up plays slowly, sooner than fall ever further behind.
        constexpr int budgetMilliseconds = 40;
        QElapsedTimer spent;
        spent.start();
        m_owedTicks += seconds / tickSeconds;
        while (m_owedTicks >= 1.0) {
            const std::optional<Input> input =
                spent.hasExpired(budgetMilliseconds) ? std::nullopt : nextInput();
            if (!input) {
                m_owedTicks = 1.0;
                return;
            }
            m_owedTicks -= 1.0;
            step(*input);
        }
    }

    /// How far time has come from the last tick toward the next.
    [[nodiscard]] double fraction() const { return std::min(m_owedTicks, 1.0); }

private:
    double m_owedTicks = 0.0;
};

} // namespace slimewright
