#include "model/system/system.h"

#ifdef SLIMEWRIGHT_POSIX

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

namespace slimewright {
namespace {

#ifdef __linux__
constexpr bool isLinux = true;
#else
constexpr bool isLinux = false;
#endif

bool hasEnvironmentVariable(const char* name)
{
    // NOLINTNEXTLINE(concurrency-mt-unsafe): this is asked only before a program has threads.
    const char* value = std::getenv(name);
    return value != nullptr && *value != '\0';
}

} // namespace

bool flushToDisk(const std::filesystem::path& path)
{
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    const bool flushed = ::fsync(descriptor) == 0 || errno == EINVAL;
    return ::close(descriptor) == 0 && flushed;
}

std::optional<int> lockFolder(const std::filesystem::path& folder, bool isExclusive)
{
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        return std::nullopt;
    }
    ::flock(descriptor, isExclusive ? LOCK_EX : LOCK_SH);
    return descriptor;
}

void unlockFolder(int handle)
{
    ::close(handle);
}

void lowerThreadPriority(ThreadRole role)
{
    // Qt's thread priorities do nothing on Linux. Niceness there belongs to a thread, but on the
    // other systems it belongs to the whole process.
    if constexpr (isLinux) {
        ::setpriority(PRIO_PROCESS, 0, role == ThreadRole::Drawing ? 6 : 12);
    }
}

bool isProcessRunning(std::int64_t process)
{
    return ::kill(static_cast<pid_t>(process), 0) == 0;
}

bool hasDesktop()
{
    return !isLinux || hasEnvironmentVariable("DISPLAY") ||
           hasEnvironmentVariable("WAYLAND_DISPLAY");
}

std::optional<std::string_view> windowlessOpenGlPlatform()
{
    if (!hasEnvironmentVariable("DISPLAY")) {
        return std::nullopt;
    }
    return "xcb";
}

} // namespace slimewright

#endif
