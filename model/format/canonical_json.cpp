#include "model/format/canonical_json.h"

#include "model/field/value_text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace slimewright {
namespace {

using Json = nlohmann::ordered_json;

std::string plainText(const Json& json)
{
    if (json.is_number_float()) {
        return formatNumber(json.get<double>());
    }
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

bool fitsOnOneLine(const Json& list)
{
    constexpr std::size_t longestInlineList = 4;
    return list.is_array() && list.size() <= longestInlineList &&
           std::ranges::none_of(list, &Json::is_structured);
}

void append(std::string& text, const Json& json, std::size_t depth)
{
    if (!json.is_structured() || json.empty()) {
        text += plainText(json);
        return;
    }

    const bool isInline = fitsOnOneLine(json);
    const std::string opening = isInline ? "" : "\n" + std::string(2 * (depth + 1), ' ');
    const std::string between = isInline ? ", " : "," + opening;
    text += json.is_object() ? '{' : '[';
    for (auto item = json.begin(); item != json.end(); ++item) {
        text += item == json.begin() ? opening : between;
        if (json.is_object()) {
            text += plainText(item.key()) + ": ";
        }
        append(text, *item, depth + 1);
    }
    if (!isInline) {
        text += "\n" + std::string(2 * depth, ' ');
    }
    text += json.is_object() ? '}' : ']';
}

} // namespace

std::string canonicalText(const Json& json)
{
    std::string text;
    append(text, json, 0);
    return text + "\n";
}

} // namespace slimewright
