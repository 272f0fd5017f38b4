#include "model/format/save_check.h"

#include "model/format/asset_text.h"
#include "model/format/disk_file.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

std::optional<Error> findWhatCannotLoad(const Files& before, const FolderChanges& changes)
{
    std::uintmax_t total = 0;
    for (const auto& [path, text] : before) {
        total += changes.writes.contains(path) || changes.removals.contains(path) ? 0 : text.size();
    }
    for (const auto& [path, text] : changes.writes) {
        total += text.size();
        if (!isProjectFile(path)) {
            return Error{.file = path, .cause = "A file of this name is not read."};
        }
        if (text.size() > largestFileMegabytes << 20U) {
            return Error{.file = path,
                         .cause = fmt::format("It is larger than {} MB.", largestFileMegabytes)};
        }
        if (total > largestFolderGigabytes << 30U) {
            return Error{.file = path,
                         .cause = fmt::format("With it the project is larger than {} GB.",
                                              largestFolderGigabytes)};
        }
    }
    // Each file is read by itself, so those that stay need not be read again.
    Files written = changes.writes;
    written.emplace(fileOf(AssetKind::Manifest, ""), textOf(Manifest{}));
    const std::vector<Error> errors = findUnreadableFiles(written);
    return errors.empty() ? std::nullopt : std::optional(errors.front());
}

} // namespace

Result<> requireLoadable(const Files& before, const FolderChanges& changes)
{
    const std::optional<Error> error = findWhatCannotLoad(before, changes);
    if (!error) {
        return {};
    }
    return Error{.file = error->file,
                 .cause = "Nothing was saved, since the project could not be opened again. " +
                          error->cause,
                 .cure = "Undo the edit that caused it, or split the file's contents."};
}

} // namespace slimewright
