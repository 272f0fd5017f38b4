#pragma once

#include <slimewright/game.h>
#include <slimewright/result.h>

#include <filesystem>

namespace slimewright {

/// What to play. An empty name stands for the project's own choice.
struct GameSetup {
    std::string level{};
    std::string slime{};
    std::uint64_t seed = 1;
};

/// A stored replay: start a game with its setup, and step it with each input.
struct Recording {
    GameSetup setup{};
    std::vector<Input> inputs{};
};

/// An exported project, loaded and checked. It never changes, is cheap to copy, and may be shared
/// between threads.
class GameData {
public:
    /// Loads an export's folder, or a project's. One that has errors is refused.
    static Result<GameData> load(const std::filesystem::path& folder);

    [[nodiscard]] Result<Game> start(const GameSetup& setup = {}) const;
    [[nodiscard]] Result<Recording> replay(const std::string& name) const;

    /// The rows of the items table.
    [[nodiscard]] std::vector<ItemInfo> itemTypes() const;

private:
    struct Contents;
    explicit GameData(std::shared_ptr<const Contents> contents);

    std::shared_ptr<const Contents> m_contents;
};

} // namespace slimewright
