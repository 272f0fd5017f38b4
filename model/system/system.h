#pragma once

// All that differs between operating systems. Each family of systems defines these functions in one
// source file of this folder, and no code outside it asks which system it is built for.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#if defined(__unix__) || defined(__APPLE__)
#define SLIMEWRIGHT_POSIX
#endif

namespace slimewright {

/// Waits until the disk has the file or folder. If that fails, it gives false and sets `errno`.
bool flushToDisk(const std::filesystem::path& path);

/// Waits for a lock on the folder, and gives its handle. It gives nothing if the folder is missing
/// or the system has no locks. FolderLock is the way to use it.
std::optional<int> lockFolder(const std::filesystem::path& folder, bool isExclusive);

void unlockFolder(int handle);

/// Makes the calling thread, and those that it starts, give way to the others. It does nothing on
/// systems where Qt's thread priorities work.
void lowerThreadPriority();

/// It gives false where the system cannot tell.
bool isProcessRunning(std::int64_t process);

/// Whether there is a desktop to open a window on.
bool hasDesktop();

/// The name of Qt's platform plug-in that can give OpenGL to a program with no window, if any can.
std::optional<std::string_view> windowlessOpenGlPlatform();

} // namespace slimewright
