// For a system that has no file of its own. The standard library offers none of these services, so
// saves are neither flushed nor locked.

#include "model/system/system.h"

#if !defined(SLIMEWRIGHT_POSIX) && !defined(SLIMEWRIGHT_WINDOWS)

namespace slimewright {

bool flushToDisk(const std::filesystem::path& /*path*/)
{
    return true;
}

std::optional<int> lockFolder(const std::filesystem::path& /*folder*/, bool /*isExclusive*/)
{
    return std::nullopt;
}

void unlockFolder(int /*handle*/)
{
}

void lowerThreadPriority(ThreadRole /*role*/)
{
}

bool isProcessRunning(std::int64_t /*process*/)
{
    return false;
}

bool hasDesktop()
{
    return true;
}

std::optional<std::string_view> windowlessOpenGlPlatform()
{
    return std::nullopt;
}

} // namespace slimewright

#endif
