#include "app/player/game/save_slots.h"

#include "model/format/disk_file.h"
#include "model/format/saved_game_text.h"
#include "model/text/file_name.h"
#include "widgets/controls/basic/messages.h"

#include <QStandardPaths>

namespace slimewright {

SaveSlots::SaveSlots(const std::string& game)
    : m_folder(toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) /
               "slimewright/saves" / fileNameFor(game))
{
}

Result<std::optional<SavedGame>> SaveSlots::load(const std::string& level) const
{
    if (std::error_code ignored; !exists(fileFor(level), ignored)) {
        return std::optional<SavedGame>();
    }
    const Result<std::string> text = readFile(fileFor(level));
    Result<SavedGame> saved = text ? parseSavedGame(*text) : text.error();
    if (!saved) {
        saved.error().file = fileFor(level).string();
        return saved.error();
    }
    return std::optional(std::move(*saved));
}

Result<> SaveSlots::store(const std::string& level, const SavedGame& saved) const
{
    std::error_code code;
    if (create_directories(m_folder, code); code) {
        return diskError(m_folder, "create", code);
    }
    return replaceFile(fileFor(level), textOf(saved));
}

void SaveSlots::setAside(const std::string& level) const
{
    std::error_code ignored;
    std::filesystem::rename(fileFor(level), fileFor(level).concat(".old"), ignored);
}

std::string SaveSlots::latestOf(const std::vector<std::string>& levels) const
{
    std::string latest;
    auto latestTime = std::filesystem::file_time_type::min();
    for (const std::string& level : levels) {
        std::error_code code;
        if (const auto time = last_write_time(fileFor(level), code); !code && time > latestTime) {
            latest = level;
            latestTime = time;
        }
    }
    return latest;
}

std::filesystem::path SaveSlots::fileFor(const std::string& level) const
{
    return m_folder / (fileNameFor(level) + ".json");
}

} // namespace slimewright
