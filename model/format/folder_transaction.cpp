#include "model/format/folder_transaction.h"

#include "model/format/disk_file.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace slimewright {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view writeWord = "write";
constexpr std::string_view removeWord = "remove";

fs::path stagingOf(const fs::path& folder)
{
    return folder / ".slimewright-save";
}

fs::path stagedFile(const fs::path& folder, const std::string& path)
{
    return stagingOf(folder) / "files" / path;
}

fs::path journalOf(const fs::path& folder)
{
    return stagingOf(folder) / "journal";
}

bool isThere(const fs::path& path)
{
    std::error_code ignored;
    return fs::exists(path, ignored);
}

void notify(const StepObserver& afterStep)
{
    if (afterStep) {
        afterStep();
    }
}

struct Journal {
    std::vector<std::string> writes;
    std::vector<std::string> removals;
};

/// Empty if nothing is committed.
Result<Journal> readJournal(const fs::path& folder)
{
    Journal journal;
    if (!isThere(journalOf(folder))) {
        return journal;
    }
    const Result<std::string> text = readFile(journalOf(folder));
    if (!text) {
        return text.error();
    }
    std::istringstream lines(*text);
    std::string word;
    for (std::string path; lines >> word >> std::quoted(path);) {
        if ((word != writeWord && word != removeWord) || !staysInsideFolder(path)) {
            return Error{
                .file = journalOf(folder).string(),
                .place = path,
                .cause = "The record of an interrupted save is damaged.",
                .cure =
                    "Copy what you need from the folder that it is in, then delete that folder."};
        }
        (word == writeWord ? journal.writes : journal.removals).push_back(path);
    }
    return journal;
}

std::string journalText(const FolderChanges& changes)
{
    std::ostringstream lines;
    for (const auto& [path, text] : changes.writes) {
        lines << writeWord << ' ' << std::quoted(path) << '\n';
    }
    for (const std::string& path : changes.removals) {
        lines << removeWord << ' ' << std::quoted(path) << '\n';
    }
    return lines.str();
}

/// Carries out the committed journal, if any, and clears the staging folder. It can be repeated.
Result<> finishCommitted(const fs::path& folder, const StepObserver& afterStep)
{
    const Result<Journal> journal = readJournal(folder);
    if (!journal) {
        return journal.error();
    }
    std::error_code code;
    // Removals come first: where letter case is ignored, a renamed file's old name is its new one.
    const bool hasMovedAny = std::ranges::any_of(journal->writes, [&](const std::string& path) {
        return !isThere(stagedFile(folder, path));
    });
    for (const std::string& path : hasMovedAny ? std::vector<std::string>() : journal->removals) {
        if (fs::remove(folder / path, code); code) {
            return diskError(folder / path, "remove", code);
        }
        notify(afterStep);
    }
    for (const std::string& path : journal->writes) {
        const fs::path target = folder / path;
        if (isThere(stagedFile(folder, path))) {
            fs::create_directories(target.parent_path(), code);
            if (fs::rename(stagedFile(folder, path), target, code); code) {
                return diskError(target, "replace", code);
            }
            flushFolder(target.parent_path());
        }
        notify(afterStep);
    }
    fs::remove(journalOf(folder), code);
    notify(afterStep);
    if (fs::remove_all(stagingOf(folder), code); code) {
        return diskError(stagingOf(folder), "remove", code);
    }
    return {};
}

/// Finds, before the commit, what would stop a file from being moved into place after it.
Result<> checkPlaceFor(const fs::path& target)
{
    std::error_code code;
    if (fs::is_directory(target, code)) {
        return diskError(target, "replace", std::make_error_code(std::errc::is_a_directory));
    }
    const fs::path parent = target.parent_path();
    if (!isThere(parent)) {
        return {};
    }
    const fs::path probe = parent / ".slimewright-probe";
    Result<> writable = writeFileDurably(probe, "");
    fs::remove(probe, code);
    if (!writable) {
        writable.error().file = parent.string();
    }
    return writable;
}

Result<> stageAndCommit(const fs::path& folder, const FolderChanges& changes,
                        const StepObserver& afterStep)
{
    for (const std::string& path : changes.removals) {
        if (Result<> free = checkPlaceFor(folder / path); !free) {
            return free;
        }
    }
    for (const auto& [path, text] : changes.writes) {
        if (Result<> free = checkPlaceFor(folder / path); !free) {
            return free;
        }
        if (Result<> staged = writeFileDurably(stagedFile(folder, path), text); !staged) {
            staged.error().file = (folder / path).string();
            return staged;
        }
        flushFolder(stagedFile(folder, path).parent_path());
        notify(afterStep);
    }
    if (Result<> committed = replaceFile(journalOf(folder), journalText(changes)); !committed) {
        return committed;
    }
    flushFolder(stagingOf(folder));
    flushFolder(folder);
    notify(afterStep);
    return {};
}

/// The paths of what lies in the folder and one level below it, hidden folders aside.
Result<std::set<std::string>> listFolder(const fs::path& folder)
{
    std::set<std::string> paths;
    std::error_code code;
    const auto options = fs::directory_options::follow_directory_symlink;
    for (fs::recursive_directory_iterator entry(folder, options, code), end; !code && entry != end;
         entry.increment(code)) {
        const std::string path = entry->path().lexically_relative(folder).generic_string();
        if (entry.depth() > 0 || path.starts_with('.')) {
            entry.disable_recursion_pending();
        }
        paths.insert(path);
    }
    if (code) {
        return diskError(folder, "read", code);
    }
    return paths;
}

} // namespace

Result<> commitChanges(const fs::path& folder, const FolderChanges& changes,
                       const StepObserver& afterStep)
{
    std::error_code code;
    const bool isNew = fs::create_directories(folder, code);
    if (code) {
        return diskError(folder, "create", code);
    }
    if (Result<> earlier = finishCommitted(folder, afterStep); !earlier) {
        return earlier;
    }
    if (changes.writes.empty() && changes.removals.empty()) {
        return {};
    }
    if (Result<> committed = stageAndCommit(folder, changes, afterStep); !committed) {
        fs::remove_all(stagingOf(folder), code);
        if (isNew) {
            fs::remove(folder, code);
        }
        return committed;
    }
    // The changes now stand. If the move fails, readers go through the journal, and the next
    // commit tries again and reports it.
    std::ignore = finishCommitted(folder, afterStep);
    return {};
}

Result<Files> readCommittedFiles(const fs::path& folder,
                                 const std::function<bool(const std::string&)>& isWanted)
{
    Result<std::set<std::string>> paths = listFolder(folder);
    const Result<Journal> journal = readJournal(folder);
    if (!paths || !journal) {
        return paths ? journal.error() : paths.error();
    }
    for (const std::string& path : journal->removals) {
        paths->erase(path);
    }
    paths->insert(journal->writes.begin(), journal->writes.end());

    Files files;
    for (const std::string& path : *paths) {
        if (!isWanted(path)) {
            continue;
        }
        const bool isCommitted = std::ranges::find(journal->writes, path) != journal->writes.end();
        const bool isStaged = isCommitted && isThere(stagedFile(folder, path));
        Result<std::string> text = readFile(isStaged ? stagedFile(folder, path) : folder / path);
        if (!text) {
            return text.error();
        }
        files[path] = std::move(*text);
    }
    return files;
}

bool staysInsideFolder(const std::string& path)
{
    const fs::path parts(path);
    return !path.empty() && !parts.has_root_path() &&
           std::ranges::find(parts, fs::path("..")) == parts.end();
}

} // namespace slimewright
