#pragma once

#include <slimewright/game_data.h>

#include <filesystem>
#include <optional>

namespace slimewright {

/// Something that has progress of its own: a level, a stage, or the runs that begin in a dungeon.
struct SaveSlot {
    std::string level;
    std::string dungeon;

    [[nodiscard]] const std::string& name() const { return dungeon.empty() ? level : dungeon; }
    [[nodiscard]] GameSetup setup() const { return {.level = level, .dungeon = dungeon}; }
};

/// The player's progress in one game, a file for each slot, among the user's own data.
class SaveSlots {
public:
    explicit SaveSlots(GameData data);

    /// The levels, then the stages, then the dungeons.
    [[nodiscard]] std::vector<SaveSlot> all() const;

    /// The one that was saved last, if any was.
    [[nodiscard]] std::optional<SaveSlot> latest() const;

    /// The text for GameData::resumeIn, or nothing if the slot has not been played. A file that
    /// cannot be read is an error.
    [[nodiscard]] Result<std::optional<std::string>> load(const SaveSlot& slot) const;
    [[nodiscard]] Result<> store(const SaveSlot& slot, const std::string& saved) const;

    /// For a fresh start. The file is kept under another name, until the next fresh start.
    void setAside(const SaveSlot& slot) const;

private:
    void followRenames() const;
    [[nodiscard]] std::filesystem::path fileFor(const SaveSlot& slot) const;

    GameData m_data;
    std::filesystem::path m_folder;
};

} // namespace slimewright
