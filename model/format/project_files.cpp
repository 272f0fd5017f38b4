#include "model/format/project_files.h"

#include "model/format/asset_text.h"
#include "model/format/migration.h"

#include <algorithm>

namespace slimewright {
namespace {

bool isAmongStages(const std::string& path)
{
    return path.starts_with(std::string(stageFolder) + "/");
}

/// The key of the asset of that kind which the path holds, if it holds one.
std::optional<std::string> keyOfFile(AssetKind kind, const std::string& path)
{
    const bool isStage = kind == AssetKind::Level && isAmongStages(path);
    const std::string folder = (isStage ? std::string(stageFolder) : folderOf(kind)) + "/";
    const std::string_view ending = kind == AssetKind::Picture ? "" : ".json";
    if (!path.starts_with(folder) || !path.ends_with(ending)) {
        return std::nullopt;
    }
    std::string key = path.substr(folder.size(), path.size() - folder.size() - ending.size());
    // Text editors and file managers leave hidden files beside the real ones.
    if (key.empty() || key.starts_with('.') || key.find('/') != std::string::npos) {
        return std::nullopt;
    }
    if ((kind == AssetKind::Picture && Picture::endingOf(key).empty()) ||
        (kind == AssetKind::Table && !tableKindNamed(key))) {
        return std::nullopt;
    }
    return key;
}

template <class Asset>
void readInto(Asset& asset, const Files::value_type& file, std::vector<Error>& errors)
{
    Result<Asset> parsed = parseAsset(file.second, asset);
    if (parsed) {
        asset = std::move(*parsed);
    } else {
        errors.push_back(parsed.error());
        errors.back().file = file.first;
    }
}

template <class Asset>
void readInto(Assets<Asset>& assets, const std::string& key, const Files::value_type& file,
              std::vector<Error>& errors)
{
    if constexpr (std::is_same_v<Asset, Level>) {
        if (!assets.emplace(key, Level{.isStage = isAmongStages(file.first)}).second) {
            errors.push_back(
                {.file = file.first,
                 .cause = "A level has this name too, and replays could not tell the two apart.",
                 .cure = "Rename one of the files."});
            return;
        }
    }
    readInto(assets[key], file, errors);
}

Project readCurrentFormat(const Files& files, std::vector<Error>& errors)
{
    Project project;
    const std::string manifestFile = fileOf(AssetKind::Manifest, "");
    const auto manifest = files.find(manifestFile);
    if (manifest == files.end()) {
        errors.push_back({.file = manifestFile,
                          .cause = "The file is missing, so this is not a project.",
                          .cure = "Choose the folder that holds it."});
        return project;
    }
    readInto(project.manifest, *manifest, errors);
    if (!refuseNewerFormat(manifest->second)) {
        // What this release would say of the other files is beside the point.
        return project;
    }

    forEachCollection(project, [&](AssetKind kind, auto& assets) {
        for (const Files::value_type& file : files) {
            if (const auto key = keyOfFile(kind, file.first)) {
                readInto(assets, *key, file, errors);
            }
        }
    });
    return project;
}

Project readWhatCanBeRead(const Files& files, std::vector<Error>& errors)
{
    if (formatVersionOf(files).value_or(currentFormatVersion) >= currentFormatVersion) {
        return readCurrentFormat(files, errors);
    }
    const Result<Files> current = migrated(files, releasedMigrations());
    if (!current) {
        errors.push_back(current.error());
        return {};
    }
    return readCurrentFormat(*current, errors);
}

} // namespace

Files filesOf(const Project& project)
{
    Files files = {{fileOf(AssetKind::Manifest, ""), textOf(project.manifest)}};
    forEachCollection(project, [&](AssetKind kind, const auto& assets) {
        for (const auto& [key, asset] : assets) {
            files[fileOf(kind, key, asset)] = textOf(asset);
        }
    });
    return files;
}

Result<Project> parseProject(const Files& files)
{
    std::vector<Error> errors;
    Project project = readWhatCanBeRead(files, errors);
    if (!errors.empty()) {
        return errors.front();
    }
    return project;
}

std::vector<Error> findUnreadableFiles(const Files& files)
{
    std::vector<Error> errors;
    readWhatCanBeRead(files, errors);
    return errors;
}

bool isProjectFile(const std::string& path)
{
    return path == fileOf(AssetKind::Manifest, "") || path == std::string(stageFolder) + "/" ||
           std::ranges::any_of(collectionKinds, [&](AssetKind kind) {
               return path == folderOf(kind) + "/" || keyOfFile(kind, path);
           });
}

} // namespace slimewright
