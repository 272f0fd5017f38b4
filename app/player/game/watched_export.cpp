#include "app/player/game/watched_export.h"

#include "model/format/project_folder.h"
#include "physics/session/project_play.h"
#include "widgets/controls/basic/messages.h"

#include <fmt/format.h>

#include <QDateTime>
#include <QDir>

namespace slimewright {
namespace {

/// It differs whenever a file that is loaded does. To ask the system for news of changes would miss
/// a folder that is replaced whole, and one on another machine.
std::string stampOf(const std::filesystem::path& folder)
{
    std::vector<std::string> folders = {".", "hints", std::string(stageFolder)};
    std::ranges::transform(collectionKinds, std::back_inserter(folders), folderOf);
    std::string stamp;
    for (const std::string& name : folders) {
        for (const QFileInfo& file : QDir(textOfPath(folder / name)).entryInfoList(QDir::Files)) {
            stamp += fmt::format("{} {} {}\n", file.fileName().toStdString(), file.size(),
                                 file.fileTime(QFile::FileMetadataChangeTime).toMSecsSinceEpoch());
        }
    }
    return stamp;
}

} // namespace

Result<Project> openExport(const std::filesystem::path& folder)
{
    if (std::error_code ignored;
        !exists(projectFolderOf(folder) / fileOf(AssetKind::Manifest, ""), ignored)) {
        return Error{
            .file = folder.string(),
            .cause = "There is no export for the runtime here.",
            .cure =
                "Make one with File > Export, or with slimewright-cli export --target runtime."};
    }
    return openToPlay(folder);
}

WatchedExport::WatchedExport(std::filesystem::path folder, Project project)
    : m_folder(std::move(folder))
    , m_project(std::move(project))
    , m_stamp(stampOf(m_folder))
{
    constexpr int millisecondsBetweenLooks = 150;
    connect(&m_timer, &QTimer::timeout, this, &WatchedExport::reloadIfChanged);
    m_timer.start(millisecondsBetweenLooks);
}

QImage WatchedExport::hintOf(const ItemInfo& item)
{
    const auto [entry, isNew] = m_hints.try_emplace(item.key);
    if (isNew && !item.hintPng.empty()) {
        entry->second.load(textOfPath(m_folder / item.hintPng), "PNG");
    }
    return entry->second;
}

void WatchedExport::reloadIfChanged()
{
    if (const std::string stamp = stampOf(m_folder); std::exchange(m_stamp, stamp) == stamp) {
        return;
    }
    // This waits for an export that is being written, so it never finds half of one.
    Result<Project> project = openExport(m_folder);
    if (!project) {
        emit reloadFailed(project.error());
        return;
    }
    m_project = std::move(*project);
    m_hints.clear();
    emit reloaded();
}

} // namespace slimewright
