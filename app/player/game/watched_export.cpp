#include "app/player/game/watched_export.h"

#include "widgets/controls/basic/messages.h"

namespace slimewright {
namespace {

constexpr auto manifestName = "project.slimewright";

/// The user may name the folder, or the manifest in it.
std::filesystem::path folderMeantBy(const std::filesystem::path& path)
{
    return path.filename() == manifestName ? path.parent_path() : path;
}

} // namespace

Result<GameData> openExport(const std::filesystem::path& folder)
{
    if (std::error_code ignored; !exists(folderMeantBy(folder) / manifestName, ignored)) {
        return Error{
            .file = folder.string(),
            .cause = "There is no export for the runtime here.",
            .cure =
                "Make one with File > Export, or with slimewright-cli export --target runtime."};
    }
    return GameData::load(folder);
}

WatchedExport::WatchedExport(std::filesystem::path folder, GameData data)
    : m_folder(std::move(folder))
    , m_data(std::move(data))
    , m_stamp(GameData::stampOf(m_folder))
{
    constexpr int millisecondsBetweenLooks = 150;
    connect(&m_timer, &QTimer::timeout, this, &WatchedExport::reloadIfChanged);
    m_timer.start(millisecondsBetweenLooks);
}

QImage WatchedExport::hintOf(const ItemInfo& item)
{
    const auto [entry, isNew] = m_hints.try_emplace(item.key);
    if (isNew && !item.hintPng.empty()) {
        entry->second.load(textOfPath(folderMeantBy(m_folder) / item.hintPng), "PNG");
    }
    return entry->second;
}

/// It looks for itself. Asking the system for news of changes would miss a folder that is replaced
/// whole, and one on another machine.
void WatchedExport::reloadIfChanged()
{
    if (const std::string stamp = GameData::stampOf(m_folder);
        std::exchange(m_stamp, stamp) == stamp) {
        return;
    }
    // This waits for an export that is being written, so it never finds half of one.
    Result<GameData> data = openExport(m_folder);
    if (!data) {
        emit reloadFailed(data.error());
        return;
    }
    m_data = std::move(*data);
    m_hints.clear();
    emit reloaded();
}

} // namespace slimewright
