#include "model/exchange/export_folder.h"

#include "model/format/disk_file.h"
#include "model/format/folder_lock.h"

#include <sstream>

namespace slimewright {
namespace {

constexpr auto listFile = "exported-files.txt";
constexpr std::string_view headingStart = "# Target: ";

std::set<std::string> pathsListedIn(const std::string& list)
{
    std::set<std::string> paths;
    std::istringstream lines(list);
    for (std::string path; std::getline(lines, path);) {
        // A checkout may have given the list Windows line ends.
        if (path.ends_with('\r')) {
            path.pop_back();
        }
        if (staysInsideFolder(path) && !path.starts_with(headingStart)) {
            paths.insert(path);
        }
    }
    return paths;
}

/// What is in the folder that the export would replace, or that a game would load along with it.
Result<Files> readFilesInTheWay(const std::filesystem::path& folder, const Files& files)
{
    if (std::error_code ignored; !std::filesystem::exists(folder, ignored)) {
        return Files();
    }
    return readCommittedFiles(folder, [&](const std::string& path) {
        const auto next = files.lower_bound(path);
        const bool isExported =
            next != files.end() &&
            (path.ends_with('/') ? next->first.starts_with(path) : next->first == path);
        return isExported || isProjectFile(path);
    });
}

} // namespace

Result<std::vector<std::string>> writeExport(const std::filesystem::path& folder,
                                             const std::string& target, Files files,
                                             const std::set<std::string>& spared)
{
    const FolderLock lock(folder, FolderLock::For::Writing);
    const std::string earlierList = readFile(folder / listFile).value_or("");
    const std::string heading = earlierList.substr(0, earlierList.find_first_of("\r\n"));
    if (heading.starts_with(headingStart) && heading.substr(headingStart.size()) != target) {
        return Error{.file = folder.string(),
                     .cause = "The folder holds an export for " +
                              heading.substr(headingStart.size()) +
                              ", which this one would replace.",
                     .cure = "Give each target a folder of its own."};
    }
    const std::set<std::string> earlier = pathsListedIn(earlierList);
    for (const std::string& path : spared) {
        if (const Result<std::string> text = readFile(folder / path);
            text && earlier.contains(path)) {
            files.emplace(path, *text);
        }
    }

    std::string& list = files[listFile] = std::string(headingStart) + target + "\n";
    std::vector<std::string> paths;
    for (const auto& [path, text] : files) {
        if (!staysInsideFolder(path) || path.find_first_of("\r\n") != std::string::npos) {
            return Error{.file = path,
                         .cause = "An export cannot hold a file of this name.",
                         .cure = "Rename it."};
        }
        paths.push_back(path);
        list += path + "\n";
    }

    const Result<Files> existing = readFilesInTheWay(folder, files);
    if (!existing) {
        return existing.error();
    }
    FolderChanges changes;
    if (existing->contains(listFile)) {
        changes.removals = pathsListedIn(existing->at(listFile));
    }
    for (const auto& [path, text] : *existing) {
        if (!changes.removals.contains(path)) {
            return Error{.file = folder.string(),
                         .cause = "The folder holds " + path + ", which no export made.",
                         .cure =
                             "Export to a new folder, an empty one, or that of an earlier export."};
        }
    }

    for (auto& [path, text] : files) {
        changes.removals.erase(path);
        if (!existing->contains(path) || existing->at(path) != text) {
            changes.writes[path] = std::move(text);
        }
    }
    if (const Result<> committed = commitChanges(folder, changes); !committed) {
        return committed.error();
    }
    return paths;
}

} // namespace slimewright
