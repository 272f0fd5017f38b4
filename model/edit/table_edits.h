#pragma once

#include "model/edit/change.h"

#include <set>

namespace slimewright {

using RowIndices = std::set<std::size_t>;

/// Puts so many new rows before that one.
Changes insertRows(const Table& table, std::size_t before, std::size_t count);

/// The copies go after the last of them.
Changes duplicateRows(const Table& table, const RowIndices& rows);

/// Gathers them, in their order, before that row.
Changes moveRows(const Table& table, const RowIndices& rows, std::size_t before);

/// `order` has each row's index once.
Changes reorderRows(const Table& table, std::span<const std::size_t> order);

/// What refers to the rows, in words, a line for each request and each level.
std::vector<std::string> usesOfRows(const Project& project, TableKind kind, const RowIndices& rows);

enum class Uses { Remove, Leave };

/// Removing an item's uses deletes its objects, and strikes it from the requests.
Changes removeRows(const Project& project, TableKind kind, const RowIndices& rows, Uses uses);

/// Renames one of the game's own columns. From no name it adds one, and to none it removes one.
Result<Changes> renameOwnColumn(const Table& table, const std::string& from, const std::string& to);

/// Adds a picture under a name like that, unless the project has the very same. Gives its key.
std::pair<Changes, std::string> addPicture(const Project& project, const std::string& fileName,
                                           const Picture& picture);

} // namespace slimewright
