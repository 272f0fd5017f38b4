#pragma once

#include <filesystem>
#include <optional>

namespace slimewright {

/// Makes the programs that use a folder take turns. It waits for its turn, and ends with the
/// process at the latest. Where the folder is missing or the system has no locks, it does nothing.
class FolderLock {
public:
    enum class For { Reading, Writing };

    FolderLock(const std::filesystem::path& folder, For purpose);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    std::optional<int> m_handle;
};

} // namespace slimewright
