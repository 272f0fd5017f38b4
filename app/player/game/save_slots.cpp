#include "app/player/game/save_slots.h"

#include "widgets/controls/basic/messages.h"

#include <slimewright/file_name.h>

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <set>

namespace slimewright {
namespace {

Error errorOf(const QFileDevice& file)
{
    return {.file = file.fileName().toStdString(), .cause = file.errorString().toStdString() + "."};
}

} // namespace

SaveSlots::SaveSlots(GameData data)
    : m_data(std::move(data))
    , m_folder(toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) /
               "slimewright/saves" / fileNameFor(m_data.name()))
{
    followRenames();
}

/// A saved game of a level that has since been renamed moves to the slot of the new name.
void SaveSlots::followRenames() const
{
    std::set<std::filesystem::path> inUse;
    std::ranges::transform(all(), std::inserter(inUse, inUse.end()),
                           [&](const SaveSlot& slot) { return fileFor(slot); });
    for (const QFileInfo& found : QDir(textOfPath(m_folder)).entryInfoList({"*.json"})) {
        const std::filesystem::path path = m_folder / toPath(found.fileName());
        QFile file(path);
        if (inUse.contains(path) || !file.open(QIODevice::ReadOnly)) {
            continue;
        }
        const Result<GameSetup> setup = m_data.setupOf(file.readAll().toStdString());
        if (const auto own = setup ? fileFor({setup->level, setup->dungeon}) : path;
            inUse.contains(own)) {
            // It replaces no file.
            file.rename(own);
        }
    }
}

std::vector<SaveSlot> SaveSlots::all() const
{
    std::vector<SaveSlot> each;
    for (const std::vector<std::string>& levels : {m_data.levels(), m_data.stages()}) {
        for (const std::string& level : levels) {
            each.push_back({.level = level});
        }
    }
    for (const std::string& dungeon : m_data.dungeons()) {
        each.push_back({.dungeon = dungeon});
    }
    return each;
}

std::optional<SaveSlot> SaveSlots::latest() const
{
    std::optional<SaveSlot> latest;
    auto latestTime = std::filesystem::file_time_type::min();
    for (const SaveSlot& slot : all()) {
        std::error_code code;
        if (const auto time = last_write_time(fileFor(slot), code); !code && time > latestTime) {
            latest = slot;
            latestTime = time;
        }
    }
    return latest;
}

Result<std::optional<std::string>> SaveSlots::load(const SaveSlot& slot) const
{
    QFile file(fileFor(slot));
    if (!file.exists()) {
        return std::optional<std::string>();
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return errorOf(file);
    }
    std::string text = file.readAll().toStdString();
    if (Result<SavedProgress> read = m_data.progress(slot.setup(), text); !read) {
        read.error().file = file.fileName().toStdString();
        return read.error();
    }
    return std::optional(std::move(text));
}

Result<> SaveSlots::store(const SaveSlot& slot, const std::string& saved) const
{
    QDir().mkpath(textOfPath(m_folder));
    QSaveFile file(textOfPath(fileFor(slot)));
    if (!file.open(QIODevice::WriteOnly) || file.write(QByteArray::fromStdString(saved)) < 0 ||
        !file.commit()) {
        return errorOf(file);
    }
    return {};
}

void SaveSlots::setAside(const SaveSlot& slot) const
{
    std::error_code ignored;
    std::filesystem::rename(fileFor(slot), fileFor(slot).concat(".old"), ignored);
}

/// A dungeon may have a level's name, so its file is named for one that no level can have.
std::filesystem::path SaveSlots::fileFor(const SaveSlot& slot) const
{
    return m_folder /
           (fileNameFor(slot.dungeon.empty() ? slot.level : "dungeons/" + slot.dungeon) + ".json");
}

} // namespace slimewright
