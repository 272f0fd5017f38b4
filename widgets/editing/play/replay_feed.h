#pragma once

#include "widgets/editing/play/run.h"

namespace slimewright {

/// Steps a simulation of any kind through a replay's inputs. After the last, the slime idles on.
class ReplayFeed {
public:
    ReplayFeed(std::string title, Replay replay, ReplayOutcome plan);

    /// Nothing if the project cannot play a replay of that name.
    static std::optional<ReplayFeed> of(const Project& project, const std::string& key);

    /// Gives whether the replay has ended just now.
    template <class AnySimulation>
    bool step(AnySimulation& simulation)
    {
        const auto tick = static_cast<std::size_t>(simulation.tick());
        const bool isAtEnd = tick == m_inputs.size();
        if (isAtEnd) {
            end(simulation.hash());
        }
        simulation.step(tick < m_inputs.size() ? m_inputs[tick] : Input{});
        return isAtEnd;
    }

    /// As it was when it began.
    [[nodiscard]] const Replay& replay() const { return m_replay; }
    /// How it will go, if nothing is edited on the way.
    [[nodiscard]] const ReplayOutcome& plan() const { return m_plan; }
    /// Nothing until it has ended.
    [[nodiscard]] const std::optional<Notice>& outcome() const { return m_outcome; }

private:
    void end(const std::string& hash);

    std::string m_title;
    Replay m_replay;
    std::vector<Input> m_inputs;
    ReplayOutcome m_plan;
    std::optional<Notice> m_outcome;
};

} // namespace slimewright
