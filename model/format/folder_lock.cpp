#include "model/format/folder_lock.h"

#include "model/system/system.h"

namespace slimewright {

FolderLock::FolderLock(const std::filesystem::path& folder, For purpose)
    : m_handle(lockFolder(folder, purpose == For::Writing))
{
}

FolderLock::~FolderLock()
{
    if (m_handle) {
        unlockFolder(*m_handle);
    }
}

} // namespace slimewright
