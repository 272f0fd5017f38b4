#pragma once

#include "model/exchange/table/sheet.h"
#include "model/project/table.h"

#include <set>
#include <span>

namespace slimewright {

/// What becomes of one column of a sheet.
struct ColumnUse {
    /// These go beside the keys of a table's fields. A request's needs may be given as pairs of an
    /// item and its count, in several columns or on several rows.
    static constexpr auto key = "key";
    static constexpr auto own = "own";
    static constexpr auto skip = "skip";
    static constexpr auto item = "item";
    static constexpr auto count = "count";

    std::string header; ///< A column that has none is named by its number.
    std::string target = own;

    bool operator==(const ColumnUse&) const = default;
};

struct ColumnPlan {
    TableKind table = TableKind::Items;
    std::size_t headerLine = 0; ///< Of the sheet's lines. Those above it are a title.
    std::vector<ColumnUse> columns;
    std::set<int> skippedRows; ///< By their numbers. At first, a row of types and any comments.

    /// Another table that knows more of the headers. A choice made by hand clears it.
    std::optional<TableKind> likelierTable;
};

/// From such as "2, 3", or "none".
Result<std::set<int>> parseRowNumbers(const std::string& text);

std::vector<std::string> targetsOf(TableKind table);

/// Finds the header, and matches its columns by name. Those that match nothing are kept as the
/// game's own. Each of `choices` is "COLUMN=TARGET", and overrides a match.
Result<ColumnPlan> matchColumns(const Sheet& sheet, TableKind table,
                                std::span<const std::string> choices = {});

/// The only one, or that which is named for the table, or all those whose columns match best.
std::vector<std::size_t> likeliestSheets(std::span<const Sheet> sheets, TableKind table);

} // namespace slimewright
