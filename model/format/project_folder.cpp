#include "model/format/project_folder.h"

#include "model/format/asset_text.h"

namespace slimewright {
namespace {

namespace fs = std::filesystem;

template <class Asset>
void noteChanges(AssetKind kind, const Assets<Asset>& before, const Assets<Asset>& after,
                 FolderChanges& changes)
{
    for (const auto& [key, asset] : after) {
        const auto old = before.find(key);
        if (old == before.end() || old->second != asset) {
            changes.writes[fileOf(kind, key)] = textOf(asset);
        }
    }
    for (const auto& [key, asset] : before) {
        if (!after.contains(key)) {
            changes.removals.insert(fileOf(kind, key));
        }
    }
}

FolderChanges changesBetween(const Project& before, const Project& after)
{
    FolderChanges changes;
    if (before.manifest != after.manifest) {
        changes.writes[fileOf(AssetKind::Manifest, "")] = textOf(after.manifest);
    }
    forEachCollection(after, [&]<class Asset>(AssetKind kind, const Assets<Asset>& assets) {
        noteChanges(kind, collectionOf<Asset>(before), assets, changes);
    });
    return changes;
}

Error withinFolder(Error error, const fs::path& folder)
{
    error.file = (folder / error.file).string();
    return error;
}

/// Fits the changes to what the folder holds now, which something else may have altered.
Result<> reconcileWithDisk(const StoredProject& stored, FolderChanges& changes)
{
    Result<Files> onDisk = Files();
    if (std::error_code ignored; fs::exists(stored.folder, ignored)) {
        onDisk = readCommittedFiles(stored.folder, isProjectFile);
    }
    if (!onDisk) {
        return onDisk.error();
    }
    const std::string manifestFile = fileOf(AssetKind::Manifest, "");
    if (const auto manifest = onDisk->find(manifestFile); manifest != onDisk->end()) {
        if (Result<> known = refuseNewerFormat(manifest->second); !known) {
            known.error().file = manifestFile;
            return withinFolder(known.error(), stored.folder);
        }
    }
    // A save must leave a whole project, even if files were deleted since it was opened.
    for (const auto& [path, text] : stored.files) {
        if (!onDisk->contains(path) && !changes.removals.contains(path)) {
            changes.writes.emplace(path, text);
        }
    }
    return {};
}

Result<> commit(StoredProject& stored, FolderChanges changes, const StepObserver& afterStep)
{
    if (Result<> reconciled = reconcileWithDisk(stored, changes); !reconciled) {
        return reconciled;
    }
    if (Result<> committed = commitChanges(stored.folder, changes, afterStep); !committed) {
        return committed;
    }
    for (const std::string& path : changes.removals) {
        stored.files.erase(path);
    }
    for (auto& [path, text] : changes.writes) {
        stored.files[path] = std::move(text);
    }
    return {};
}

} // namespace

fs::path projectFolderOf(const fs::path& path)
{
    if (path.filename() != fileOf(AssetKind::Manifest, "")) {
        return path;
    }
    return path.has_parent_path() ? path.parent_path() : ".";
}

std::string folderNameOf(const fs::path& folder)
{
    std::error_code ignored;
    return (fs::absolute(folder, ignored) / "")
        .lexically_normal()
        .parent_path()
        .filename()
        .string();
}

Result<Files> readProjectFiles(const fs::path& path)
{
    const fs::path folder = projectFolderOf(path);
    if (std::error_code ignored; !fs::is_directory(folder, ignored)) {
        return Error{.file = path.string(),
                     .cause = "There is no project here.",
                     .cure = "Give a project's folder, or the project.slimewright in it."};
    }
    return readCommittedFiles(folder, isProjectFile);
}

Result<StoredProject> openProject(const fs::path& path)
{
    Result<Files> files = readProjectFiles(path);
    if (!files) {
        return files.error();
    }
    const fs::path folder = projectFolderOf(path);
    Result<Project> project = parseProject(*files);
    if (!project) {
        return withinFolder(project.error(), folder);
    }
    return StoredProject{folder, std::move(*files), std::move(*project)};
}

Result<> saveProject(StoredProject& stored, const Project& project, const StepObserver& afterStep)
{
    Result<> saved = commit(stored, changesBetween(stored.project, project), afterStep);
    if (saved) {
        stored.project = project;
    }
    return saved;
}

Result<std::vector<std::string>> formatProject(StoredProject& stored)
{
    FolderChanges changes;
    std::vector<std::string> rewritten;
    for (const auto& [path, text] : filesOf(stored.project)) {
        if (stored.files[path] != text) {
            changes.writes[path] = text;
            rewritten.push_back(path);
        }
    }
    if (const Result<> committed = commit(stored, changes, {}); !committed) {
        return committed.error();
    }
    return rewritten;
}

Result<StoredProject> createProject(const fs::path& folder, const Project& project)
{
    if (std::error_code ignored; fs::exists(folder, ignored)) {
        const Result<Files> existing = readCommittedFiles(folder, isProjectFile);
        if (!existing) {
            return existing.error();
        }
        if (!existing->empty()) {
            return Error{.file = folder.string(),
                         .cause = "The folder already holds " + existing->begin()->first + ".",
                         .cure = "Choose a new or an empty folder."};
        }
    }
    StoredProject stored{folder, filesOf(project), project};
    if (const Result<> committed = commitChanges(folder, {.writes = stored.files}); !committed) {
        return committed.error();
    }
    return stored;
}

} // namespace slimewright
