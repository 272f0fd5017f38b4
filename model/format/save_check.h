#pragma once

#include "model/format/folder_transaction.h"

namespace slimewright {

/// Refuses changes after which the loader would refuse the project. `before` is what it has now.
Result<> requireLoadable(const Files& before, const FolderChanges& changes);

} // namespace slimewright
