#include "model/exchange/table/table_export.h"

#include "model/edit/table_cells.h"
#include "model/exchange/table/column_matching.h"
#include "model/exchange/table/delimited_text.h"
#include "model/project/own_columns.h"

namespace slimewright {
namespace {

/// A column of the game's own is marked as that where an import would take it for something else.
std::vector<std::string> headersOf(const Table& table, std::span<const StoredColumn> columns)
{
    Sheet sheet{.lines = {{}}};
    std::vector<std::string>& headers = sheet.lines.front().cells;
    std::ranges::transform(columns, std::back_inserter(headers), &StoredColumn::name);
    const ColumnPlan plan = matchColumns(sheet, table.kind()).value();
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const bool isMistaken = plan.columns[index].target != ColumnUse::own ||
                                headers[index].starts_with(ownKeyPrefix);
        if (columns[index].kind == StoredColumn::Kind::Own && isMistaken) {
            headers[index] = std::string(ownKeyPrefix).append(headers[index]);
        }
    }
    return headers;
}

} // namespace

std::string csvOf(const Table& table)
{
    const std::vector<StoredColumn> columns = storedColumnsOf(table);
    Cells cells = {headersOf(table, columns)};
    for (const Row& row : table.rows) {
        std::ranges::transform(columns, std::back_inserter(cells.emplace_back()),
                               [&](const StoredColumn& column) { return cellText(row, column); });
    }
    return std::string("\xef\xbb\xbf").append(writeDelimited(cells, ',', "\r\n"));
}

} // namespace slimewright
