#pragma once

#include "model/project/project.h"
#include "physics/lab/scenario_settings.h"
#include "physics/modes/level/level_simulation.h"
#include "physics/session/project_play.h"

#include <QString>

namespace slimewright {

/// What the editor plays.
struct PlaySource {
    enum class Kind { Level, Scenario, Replay, Dungeon };

    Kind kind = Kind::Level;
    std::string key;
    ScenarioSettings settings; ///< For a scenario.

    /// A replay of a level that is not among the project's. The key is then only its title.
    std::shared_ptr<const Replay> unstored;

    /// Null unless it is a replay that exists.
    [[nodiscard]] const Replay* replayIn(const Project& project) const;

    bool operator==(const PlaySource&) const = default;
};

/// Something to tell the user over the game.
struct Notice {
    QString heading;
    QString text;
};

/// One go at a source: a simulation, and whatever steers it.
class Run {
public:
    /// A replay brings its own slime. The others are played with the one given.
    static Result<std::unique_ptr<Run>> start(const Project& project, const PlaySource& source,
                                              const std::string& slime);

    virtual ~Run() = default;
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    virtual LevelSimulation& simulation() = 0;

    /// Only a level listens to the player. After a script's end the slime idles on.
    virtual void step(const Input& player) = 0;

    /// The result of a script, once it has ended.
    [[nodiscard]] const std::optional<Notice>& outcome() const { return m_outcome; }

    /// The level of a scenario, which is in no project.
    [[nodiscard]] const std::optional<Level>& ownScene() const { return m_ownScene; }

    /// How a replay will go, if nothing is edited on the way. Null for any other run.
    [[nodiscard]] virtual const ReplayOutcome* plan() const { return nullptr; }

    /// The assets that it was made from. A scenario has no level.
    const std::string levelKey;
    const std::string slimeKey;

protected:
    Run(std::string level, std::string slime)
        : levelKey(std::move(level))
        , slimeKey(std::move(slime))
    {
    }

    std::optional<Notice> m_outcome;
    std::optional<Level> m_ownScene;
};

} // namespace slimewright
