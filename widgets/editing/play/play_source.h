#pragma once

#include "model/project/project.h"
#include "physics/lab/scenario_settings.h"

namespace slimewright {

/// What the user can ask the editor to play.
struct PlaySource {
    enum class Kind { Level, Scenario, Replay, Dungeon };

    Kind kind = Kind::Level; ///< A stage is stored as a level, and is asked for as one.
    std::string key;
    ScenarioSettings settings; ///< For a scenario.

    /// A replay that is not among the project's. The key is then only its title.
    std::shared_ptr<const Replay> unstored;

    /// Whether it steers the slime itself, and does not listen to the player.
    [[nodiscard]] bool isScripted() const { return kind == Kind::Scenario || kind == Kind::Replay; }

    /// Null unless it is a replay that exists.
    [[nodiscard]] const Replay* replayIn(const Project& project) const
    {
        if (kind != Kind::Replay || unstored) {
            return unstored.get();
        }
        const auto stored = project.replays.find(key);
        return stored != project.replays.end() ? &stored->second : nullptr;
    }

    bool operator==(const PlaySource&) const = default;
};

} // namespace slimewright
