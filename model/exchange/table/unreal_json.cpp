#include "model/exchange/table/unreal_json.h"

#include "model/exchange/table/sheet_budget.h"
#include "model/field/value_text.h"
#include "model/format/json_outline.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace slimewright {
namespace {

using Json = nlohmann::ordered_json;

std::string textOf(const Json& json, bool isWithin)
{
    if (json.is_structured()) {
        std::vector<std::string> parts;
        for (const auto& [key, value] : json.items()) {
            parts.push_back((json.is_object() ? key + "=" : "") + textOf(value, true));
        }
        return fmt::format("({})", fmt::join(parts, ","));
    }
    if (json.is_string() && !isWithin) {
        return json.get<std::string>();
    }
    if (json.is_boolean() && isWithin) {
        return json.get<bool>() ? "True" : "False";
    }
    if (json.is_number_float()) {
        return formatNumber(json.get<double>());
    }
    return json.is_null() ? "" : json.dump();
}

/// RPG Maker leaves a null for each unused number. Other tools wrap the list in an object, or have
/// an object with a member for each row.
Json rowsIn(Json json)
{
    const auto hasRowsByKey = [](const Json& one) {
        return one.is_object() && std::ranges::all_of(one, &Json::is_object);
    };
    // A wrapper may also have plain members, such as a version.
    if (json.is_object() && std::ranges::count_if(json, &Json::is_structured) == 1) {
        Json& inner = *std::ranges::find_if(json, &Json::is_structured);
        if (inner.is_array() || (!inner.empty() && hasRowsByKey(inner))) {
            return rowsIn(std::move(inner));
        }
    }
    const bool isByKey = hasRowsByKey(json);
    if (!isByKey && !json.is_array()) {
        return json;
    }
    Json rows = Json::array();
    for (const auto& [key, row] : json.items()) {
        if (isByKey) {
            rows.push_back({{"---", key}});
            rows.back().update(row);
        } else if (!row.is_null()) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace

bool looksLikeJson(std::string_view text)
{
    constexpr std::string_view spaces = " \t\r\n";
    while (text.starts_with("//")) {
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    }
    const std::size_t first = std::min(text.find_first_not_of(spaces), text.size());
    const std::size_t second = std::min(text.find_first_not_of(spaces, first + 1), text.size());
    const std::string start =
        std::string(text.substr(first, 1)) + std::string(text.substr(second, 1));
    return start == "[{" || start == "[]" || start == "[[" ||
           (start == "[n" && text.substr(second).starts_with("null")) || start == "{\"";
}

Result<Sheet> readUnrealJson(const std::string& text)
{
    if (const Result<> sound = checkJsonSyntax(text); !sound) {
        return sound.error();
    }
    const Json rows = rowsIn(Json::parse(text));
    if (!rows.is_array() || !std::ranges::all_of(rows, &Json::is_object)) {
        return Error{.cause = "It is JSON, but not a list with an object for each row.",
                     .cure = "Export the DataTable from Unreal as JSON or CSV."};
    }
    // Unreal keeps the row's name under "Name", wherever in the object that is.
    std::vector<std::string> headers;
    if (std::ranges::any_of(rows, [](const Json& row) { return row.contains("Name"); })) {
        headers.emplace_back("Name");
    }
    Sheet sheet{.lines = {{}}};
    SheetBudget budget;
    int number = 0;
    for (const Json& row : rows) {
        std::vector<std::string> cells(headers.size());
        for (const auto& [key, value] : row.items()) {
            const auto column =
                static_cast<std::size_t>(std::ranges::find(headers, key) - headers.begin());
            if (column == headers.size()) {
                headers.push_back(key);
                cells.emplace_back();
            }
            cells[column] = textOf(value, false);
        }
        if (headers.size() > SheetBudget::mostColumns) {
            return Error{.place = fmt::format("row {}", number + 1),
                         .cause = fmt::format("The rows have more than {} different keys.",
                                              SheetBudget::mostColumns)};
        }
        if (!budget.spend(cells.size())) {
            return budget.refusal();
        }
        sheet.append(++number, std::move(cells));
    }
    sheet.lines.front().cells = headers;
    return headers.empty() ? Sheet{} : sheet;
}

} // namespace slimewright
