#pragma once

#include "model/edit/change.h"

namespace slimewright {

/// A column that holds what the user gives it, as against one that is worked out.
struct StoredColumn {
    enum class Kind { Key, Field, Own };

    Kind kind = Kind::Key;
    std::string name = "key"; ///< A field's key, or the name of one of the game's own.

    bool operator==(const StoredColumn&) const = default;
};

/// The key, the fields, and then the game's own.
std::vector<StoredColumn> storedColumnsOf(const Table& table);

/// As a person would type it.
std::string cellText(const Row& row, const StoredColumn& column);

/// Reads typed text into the row. An empty text gives a field its default. What a key cannot hold
/// becomes hyphens.
Result<> setCellText(Row& row, const StoredColumn& column, std::string_view text);

struct CellEdit {
    std::size_t row = 0; ///< One beyond the last adds a row, and so on.
    StoredColumn column;
    std::string text;
};

/// Sets all the cells or, if one is wrong, none. Where a key gives way to a new one, whatever
/// refers to it follows. An error's place is the row and the column.
Result<Changes> editCells(const Project& project, TableKind kind, std::span<const CellEdit> edits);

} // namespace slimewright
