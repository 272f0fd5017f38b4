#pragma once

#include "model/exchange/versions/json_merge.h"

#include <slimewright/result.h>

#include <filesystem>

namespace slimewright {

struct FileMerge {
    /// Canonical, but for git's markers round each conflict.
    std::string text;
    std::vector<MergeConflict> conflicts;
};

/// Merges three versions of one of a project's JSON files. What sort it is follows from its keys,
/// since git gives the versions meaningless names. The base is empty if both sides added the file.
Result<FileMerge> mergeFiles(const std::filesystem::path& base, const std::filesystem::path& ours,
                             const std::filesystem::path& theirs);

/// Such as `"Rail 2", speed: ours has 4, and theirs has 5`.
std::string wordingOf(const MergeConflict& conflict);

} // namespace slimewright
