#pragma once

#include "model/project/saved_game.h"

#include <slimewright/result.h>

#include <filesystem>

namespace slimewright {

/// The player's progress in one game, a file for each level, among the user's own data.
class SaveSlots {
public:
    explicit SaveSlots(const std::string& game);

    /// Nothing if the level has not been played.
    [[nodiscard]] Result<std::optional<SavedGame>> load(const std::string& level) const;

    [[nodiscard]] Result<> store(const std::string& level, const SavedGame& saved) const;

    /// For a fresh start. The file is kept under another name, until the next.
    void setAside(const std::string& level) const;

    /// The one of those that was saved last, or nothing if none was.
    [[nodiscard]] std::string latestOf(const std::vector<std::string>& levels) const;

private:
    [[nodiscard]] std::filesystem::path fileFor(const std::string& level) const;

    std::filesystem::path m_folder;
};

} // namespace slimewright
