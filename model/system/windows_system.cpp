#include "model/system/system.h"

#ifdef SLIMEWRIGHT_WINDOWS

#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <fmt/format.h>
#include <windows.h>

#include <cerrno>
#include <memory>

namespace slimewright {
namespace {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using OwnedHandle = std::unique_ptr<void, HandleCloser>;

/// Opens a file or a folder, and keeps nobody else from using it. It gives null on failure.
OwnedHandle openShared(const std::filesystem::path& path, DWORD access)
{
    const HANDLE handle =
        CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return OwnedHandle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

std::optional<BY_HANDLE_FILE_INFORMATION> informationOf(const std::filesystem::path& path)
{
    const OwnedHandle file = openShared(path, FILE_READ_ATTRIBUTES);
    BY_HANDLE_FILE_INFORMATION information{};
    if (!file || GetFileInformationByHandle(file.get(), &information) == FALSE) {
        return std::nullopt;
    }
    return information;
}

int errnoOf(DWORD error)
{
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    default:
        return EIO;
    }
}

/// Half of a surrogate pair, which a file's name may hold, becomes U+FFFD.
std::string narrowed(std::wstring_view wide)
{
    // A unit of UTF-16 takes at most three bytes.
    std::string text(3 * wide.size(), '\0');
    const int size =
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                            static_cast<int>(text.size()), nullptr, nullptr);
    text.resize(static_cast<std::size_t>(size));
    return text;
}

/// Bytes that are not UTF-8 become U+FFFD.
std::wstring widened(std::string_view text)
{
    std::wstring wide(text.size(), L'\0');
    const int size = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                         wide.data(), static_cast<int>(wide.size()));
    wide.resize(static_cast<std::size_t>(size));
    return wide;
}

} // namespace

std::filesystem::path pathFromUtf8(std::string_view text)
{
    return widened(text);
}

std::string utf8Of(const std::filesystem::path& path)
{
    return narrowed(path.native());
}

std::string genericUtf8Of(const std::filesystem::path& path)
{
    return narrowed(path.generic_wstring());
}

std::optional<std::int64_t> writeStampOf(const std::filesystem::path& file)
{
    // MinGW's last_write_time counts whole seconds.
    const std::optional<BY_HANDLE_FILE_INFORMATION> information = informationOf(file);
    if (!information) {
        return std::nullopt;
    }
    const FILETIME& time = information->ftLastWriteTime;
    return (std::int64_t{time.dwHighDateTime} << 32U) | time.dwLowDateTime;
}

bool flushToDisk(const std::filesystem::path& path)
{
    const OwnedHandle file = openShared(path, GENERIC_WRITE);
    if (file && FlushFileBuffers(file.get()) != FALSE) {
        return true;
    }
    const DWORD error = GetLastError();
    errno = errnoOf(error);
    // Some file systems have nothing to flush.
    return error == ERROR_INVALID_FUNCTION || error == ERROR_NOT_SUPPORTED;
}

std::optional<int> lockFolder(const std::filesystem::path& folder, bool /*isExclusive*/)
{
    // Windows cannot lock a folder, and a lock file could not be made in one that is read-only. So
    // this takes a mutex that is named for the folder's identity, however its path is spelt.
    const std::optional<BY_HANDLE_FILE_INFORMATION> identity = informationOf(folder);
    if (!identity || (identity->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0) {
        return std::nullopt;
    }
    const std::wstring name =
        widened(fmt::format("Global\\Slimewright-{:x}-{:x}-{:x}", identity->dwVolumeSerialNumber,
                            identity->nFileIndexHigh, identity->nFileIndexLow));
    OwnedHandle mutex(CreateMutexExW(nullptr, name.c_str(), 0, SYNCHRONIZE | MUTEX_MODIFY_STATE));
    // The wait also ends, and gives the mutex, if its holder has died.
    if (!mutex || WaitForSingleObject(mutex.get(), INFINITE) == WAIT_FAILED) {
        return std::nullopt;
    }
    // Only the low 32 bits of a handle count.
    return HandleToLong(mutex.release());
}

void unlockFolder(int handle)
{
    const OwnedHandle mutex(LongToHandle(handle));
    ReleaseMutex(mutex.get());
}

void lowerThreadPriority(ThreadRole /*role*/)
{
    // Qt's thread priorities work here.
}

bool isProcessRunning(std::int64_t process)
{
    const OwnedHandle handle(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process)));
    return handle && WaitForSingleObject(handle.get(), 0) == WAIT_TIMEOUT;
}

bool hasDesktop()
{
    return true;
}

std::optional<std::string_view> windowlessOpenGlPlatform()
{
    return "windows";
}

} // namespace slimewright

#endif
