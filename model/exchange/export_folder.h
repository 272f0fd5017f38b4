#pragma once

#include "model/format/folder_transaction.h"

namespace slimewright {

/// Writes an export's files, all or none, and lists them in the folder. It replaces or removes
/// only files that an earlier export listed there. Gives the paths written, within the folder.
Result<std::vector<std::string>> writeExport(const std::filesystem::path& folder, Files files);

} // namespace slimewright
