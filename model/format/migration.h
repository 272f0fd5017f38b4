#pragma once

#include "model/format/project_files.h"

#include <functional>
#include <span>

namespace slimewright {

/// Turns the files of one format into those of the next. It may add, move and remove files, and
/// leaves "formatVersion" alone. It works on their JSON, never on today's records, which move on.
using Migration = std::function<Result<>(Files& files)>;

/// The first is from format 1 to format 2, and the last is to the current format.
std::span<const Migration> releasedMigrations();

/// What the manifest says, if it is there and can be read.
std::optional<int> formatVersionOf(const Files& files);

/// The files in the format after the last of the migrations. Those of an unknown format, or of
/// none, are left for the loader to refuse.
Result<Files> migrated(Files files, std::span<const Migration> migrations);

} // namespace slimewright
