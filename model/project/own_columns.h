#pragma once

#include "model/project/table.h"

namespace slimewright {

// A column that a game has added for itself is, in each row, an unknown key that begins with this.
inline constexpr std::string_view ownKeyPrefix = "x-";

/// Those that the table lists, and then any other that a row has a cell in.
std::vector<std::string> ownColumnsOf(const Table& table);

/// A text is given as it is, and any other value as JSON.
std::string ownCell(const Row& row, const std::string& column);

/// An empty text removes the cell. One that held a number, a switch or a list still does, if the
/// text is one.
void setOwnCell(Row& row, const std::string& column, const std::string& text);

} // namespace slimewright
