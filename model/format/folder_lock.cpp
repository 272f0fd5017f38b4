#include "model/format/folder_lock.h"

#if __has_include(<sys/file.h>)
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace slimewright {

FolderLock::FolderLock([[maybe_unused]] const std::filesystem::path& folder,
                       [[maybe_unused]] For purpose)
{
#if __has_include(<sys/file.h>)
    m_descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (m_descriptor >= 0) {
        ::flock(m_descriptor, purpose == For::Writing ? LOCK_EX : LOCK_SH);
    }
#endif
}

FolderLock::~FolderLock()
{
#if __has_include(<sys/file.h>)
    if (m_descriptor >= 0) {
        ::close(m_descriptor);
    }
#endif
}

} // namespace slimewright
