#pragma once

#include "model/exchange/table/sheet.h"

namespace slimewright {

using Cells = std::vector<std::vector<std::string>>;

/// Reads UTF-8 whose cells are separated by commas, semicolons, tabs or bars, whichever fits.
Result<Sheet> readDelimited(std::string_view text);

/// What Excel and Sheets put on the clipboard. Empty cells and rows keep their places.
Cells readClipboardText(std::string_view text);

/// A spreadsheet would take text that begins with = + - or @ for a formula, so that gets an
/// apostrophe before it. The readers take it off again.
std::string writeDelimited(const Cells& rows, char separator, std::string_view lineEnd);

/// In quotation marks, with those in it doubled.
std::string quotedCell(const std::string& text);

} // namespace slimewright
