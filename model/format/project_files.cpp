#include "model/format/project_files.h"

#include "model/format/asset_text.h"

#include <algorithm>

namespace slimewright {
namespace {

/// The key of the asset of that kind which the path holds, if it holds one.
std::optional<std::string> keyOfFile(AssetKind kind, const std::string& path)
{
    const std::string folder = folderOf(kind) + "/";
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

Project readWhatCanBeRead(const Files& files, std::vector<Error>& errors)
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
                readInto(assets[*key], file, errors);
            }
        }
    });
    return project;
}

} // namespace

Files filesOf(const Project& project)
{
    Files files = {{fileOf(AssetKind::Manifest, ""), textOf(project.manifest)}};
    forEachCollection(project, [&](AssetKind kind, const auto& assets) {
        for (const auto& [key, asset] : assets) {
            files[fileOf(kind, key)] = textOf(asset);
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
    return path == fileOf(AssetKind::Manifest, "") ||
           std::ranges::any_of(collectionKinds, [&](AssetKind kind) {
               return path == folderOf(kind) + "/" || keyOfFile(kind, path);
           });
}

} // namespace slimewright
