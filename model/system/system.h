#pragma once

// All that differs between operating systems. Each family of systems defines these functions in
// this folder, and no code outside it asks which system it is built for.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#ifdef _WIN32
#define SLIMEWRIGHT_WINDOWS
#elif defined(__unix__) || defined(__APPLE__)
#define SLIMEWRIGHT_POSIX
#endif

namespace slimewright {

/// All our text is UTF-8. Use these three to go between text and paths, since on Windows a path's
/// own conversions may take the ANSI code page, and throw on a name that they cannot convert.
std::filesystem::path pathFromUtf8(std::string_view text);
std::string utf8Of(const std::filesystem::path& path);

/// With `/` between its parts on every system, as a project's files are named.
std::string genericUtf8Of(const std::filesystem::path& path);

/// When the file was last written, in the finest unit that the system keeps. It is good only for
/// telling whether the file has changed. A missing file gives nothing.
std::optional<std::int64_t> writeStampOf(const std::filesystem::path& file);

/// Waits until the disk has the file or folder. If that fails, it gives false and sets `errno`.
bool flushToDisk(const std::filesystem::path& path);

/// Waits for a lock on the folder, and gives its handle. It gives nothing if the folder is missing
/// or the system has no locks. On Windows every lock is exclusive, and must be ended by the thread
/// that took it. FolderLock is the way to use it.
std::optional<int> lockFolder(const std::filesystem::path& folder, bool isExclusive);

void unlockFolder(int handle);

/// Each gives way to the interface thread, and work in the background gives way to drawing.
enum class ThreadRole { Drawing, Background };

/// It is for the calling thread, and those that it starts. It does nothing on systems where Qt's
/// thread priorities work.
void lowerThreadPriority(ThreadRole role);

/// It gives false where the system cannot tell.
bool isProcessRunning(std::int64_t process);

/// Whether there is a desktop to open a window on.
bool hasDesktop();

/// The name of Qt's platform plug-in that can give OpenGL to a program with no window, if any can.
std::optional<std::string_view> windowlessOpenGlPlatform();

} // namespace slimewright
