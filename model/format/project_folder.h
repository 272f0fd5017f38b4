#pragma once

#include "model/format/folder_transaction.h"

namespace slimewright {

/// A project as it was read from, or last written to, its folder.
struct StoredProject {
    std::filesystem::path folder;
    Files files;
    Project project;
};

/// The folder that a user means by `path`, which is that folder or its manifest.
std::filesystem::path projectFolderOf(const std::filesystem::path& path);

/// The last part of the folder's path, however that is spelt. It makes a first name for a project.
std::string folderNameOf(const std::filesystem::path& folder);

/// The text of the project's files, not yet parsed.
Result<Files> readProjectFiles(const std::filesystem::path& path);

/// An error names its file by the whole path.
Result<StoredProject> openProject(const std::filesystem::path& path);

struct SaveOptions {
    bool mayOverwrite = false; ///< Go ahead despite what findSaveConflicts finds.
    StepObserver afterStep;
};

/// Writes the files of the assets that differ from `stored`, all or none, and updates `stored`.
/// The other files keep their bytes, even if those are not canonical. Missing schemas are added.
Result<> saveProject(StoredProject& stored, const Project& project,
                     const SaveOptions& options = {});

/// The files that something else has changed since `stored` was read, and that saving would
/// replace.
std::vector<std::string> findSaveConflicts(const StoredProject& stored, const Project& project);

/// Rewrites each file that is not canonical, and each outdated schema, and gives their paths.
Result<std::vector<std::string>> formatProject(StoredProject& stored);

/// Writes a project into a folder that is new or holds no project's files.
Result<StoredProject> createProject(const std::filesystem::path& folder, const Project& project);

} // namespace slimewright
