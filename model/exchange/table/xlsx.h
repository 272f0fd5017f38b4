#pragma once

#include "model/exchange/table/sheet.h"

namespace slimewright {

/// The sheets of an xlsx file that are not hidden. A formula gives the value that was saved with
/// it.
Result<std::vector<Sheet>> readWorkbook(const std::string& bytes);

} // namespace slimewright
