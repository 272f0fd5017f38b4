#pragma once

#include "model/format/project_files.h"

#include <filesystem>
#include <functional>
#include <set>

// Changes several files of a folder so that a reader finds all of the changes or none, whenever
// the writer is stopped.
//
// The new files are staged in a hidden folder. Renaming a journal into place there commits them.
// They are then moved to where they belong, and the hidden folder is removed. A reader that finds
// a journal reads through it, and the next writer finishes the move.

namespace slimewright {

struct FolderChanges {
    Files writes;
    std::set<std::string> removals;
};

/// Called between the steps of a commit, so that a test can look at the folder at each.
using StepObserver = std::function<void()>;

/// Whether a file is wanted, by its path within the folder. A path that ends in a slash asks
/// whether any in that folder may be.
using FileFilter = std::function<bool(const std::string& path)>;

/// If this fails before the commit, the folder reads as it did. The folder is made if need be. The
/// caller holds a FolderLock, here and for reading.
Result<> commitChanges(const std::filesystem::path& folder, const FolderChanges& changes,
                       const StepObserver& afterStep = {});

/// Reads the wanted files, of those in the folder and one level below it, as last committed.
Result<Files> readCommittedFiles(const std::filesystem::path& folder, const FileFilter& isWanted);

/// Whether a path from a file is relative, and stays inside the folder that it starts from.
bool staysInsideFolder(const std::string& path);

} // namespace slimewright
