#include "model/project/own_columns.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace slimewright {
namespace {

using Json = nlohmann::json;

/// Empty if it is not the cell of an own column.
std::string_view columnOf(const UnknownKey& key)
{
    const bool isOwn = key.path.size() == 1 && key.path.front().starts_with(ownKeyPrefix);
    return isOwn ? std::string_view(key.path.front()).substr(ownKeyPrefix.size())
                 : std::string_view();
}

} // namespace

std::vector<std::string> ownColumnsOf(const Table& table)
{
    std::vector<std::string> columns = table.ownColumns;
    std::set<std::string, std::less<>> seen(columns.begin(), columns.end());
    for (const Row& row : table.rows) {
        for (const UnknownKey& key : row.unknownKeys) {
            if (const std::string_view column = columnOf(key);
                !column.empty() && !seen.contains(column)) {
                columns.push_back(*seen.emplace(column).first);
            }
        }
    }
    return columns;
}

std::string ownCell(const Row& row, const std::string& column)
{
    const auto cell = std::ranges::find(row.unknownKeys, std::string_view(column), columnOf);
    if (cell == row.unknownKeys.end()) {
        return {};
    }
    if (!cell->json.starts_with('"')) {
        return cell->json;
    }
    // A filter reads every cell of a table, and few have anything escaped.
    return cell->json.find('\\') == std::string::npos ? cell->json.substr(1, cell->json.size() - 2)
                                                      : Json::parse(cell->json).get<std::string>();
}

void setOwnCell(Row& row, const std::string& column, const std::string& text)
{
    // They are kept in the order in which a file gives them back.
    UnknownKey fresh{.path = {std::string(ownKeyPrefix) + column}};
    auto place = std::ranges::lower_bound(row.unknownKeys, fresh.path, {}, &UnknownKey::path);
    bool isText = true;
    if (place != row.unknownKeys.end() && place->path == fresh.path) {
        isText = place->json.starts_with('"') || !Json::accept(text);
        place = row.unknownKeys.erase(place);
    }
    if (!text.empty()) {
        fresh.json = (isText ? Json(text) : Json::parse(text))
                         .dump(-1, ' ', false, Json::error_handler_t::replace);
        row.unknownKeys.insert(place, std::move(fresh));
    }
}

} // namespace slimewright
