#pragma once

#include "model/exchange/table/sheet.h"

namespace slimewright {

bool looksLikeJson(std::string_view text);

/// Reads a list of objects, as Unreal exports a DataTable. Lists and objects within a row become
/// the text that Unreal's CSV has for them.
Result<Sheet> readUnrealJson(const std::string& text);

} // namespace slimewright
