#include "model/exchange/table/unreal_text.h"

#include "model/edit/naming.h"
#include "model/exchange/table/column_names.h"
#include "model/field/value_text.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace slimewright {
namespace {

/// A value, or a list of them in brackets. Either may have a name.
struct Node {
    std::string name;
    std::string text;
    std::vector<Node> parts;
    bool isList = false;
};

class Parser {
public:
    /// Nothing unless the whole text is one list.
    static std::optional<Node> listIn(std::string_view text)
    {
        Parser parser(text);
        const Node node = parser.value(0);
        return node.isList && parser.m_isSound && trimmed(parser.m_rest).empty()
                   ? std::optional(node)
                   : std::nullopt;
    }

private:
    explicit Parser(std::string_view text)
        : m_rest(text)
    {
    }

    bool take(char letter)
    {
        m_rest = trimmed(m_rest);
        const bool isThere = m_rest.starts_with(letter);
        m_rest.remove_prefix(isThere ? 1 : 0);
        return isThere;
    }

    std::string quoted()
    {
        std::string text;
        while (!m_rest.empty() && m_rest.front() != '"') {
            const bool isEscape = m_rest.front() == '\\' && m_rest.size() > 1;
            const char letter = m_rest[isEscape ? 1 : 0];
            if (isEscape && (letter == 'n' || letter == 't')) {
                text += letter == 'n' ? '\n' : '\t';
            } else if (!isEscape || letter != 'r') {
                text += letter;
            }
            m_rest.remove_prefix(isEscape ? 2 : 1);
        }
        m_isSound = take('"') && m_isSound;
        return text;
    }

    Node value(int depth)
    {
        constexpr int deepest = 16;
        Node node;
        if (depth < deepest && take('(')) {
            node.isList = true;
            while (m_isSound && !take(')')) {
                m_isSound = node.parts.empty() ? !m_rest.empty() : take(',');
                node.parts.push_back(value(depth + 1));
            }
        } else if (take('"')) {
            node.text = quoted();
        } else {
            const std::size_t end = std::min(m_rest.find_first_of(",()=\""), m_rest.size());
            node.text = trimmed(m_rest.substr(0, end));
            m_rest.remove_prefix(end);
        }
        if (depth < deepest && !node.isList && take('=')) {
            Node named = value(depth + 1);
            named.name = node.text;
            return named;
        }
        return node;
    }

    std::string_view m_rest;
    bool m_isSound = true;
};

/// A row handle names a table and a row. Anything else is its own text.
std::string itemIn(const Node& node)
{
    const auto row = std::ranges::find(node.parts, "RowName", &Node::name);
    return row != node.parts.end() ? row->text : node.text;
}

Result<Need> needIn(const Node& node)
{
    Need need{.item = node.text};
    for (const Node& member : node.parts) {
        const std::optional<int> count = asWhole(parseNumber(member.text).value_or(0.5));
        // An entry of a TMap is an item and then a count, with no names.
        const bool isOfMap = member.name.empty() && node.parts.size() == 2;
        const bool isItem = isOfMap ? &member == node.parts.data()
                                    : member.name == "RowName" || isNameFor("item", member.name);
        if (isItem && !itemIn(member).empty()) {
            need.item = itemIn(member);
        } else if ((isOfMap || isNameFor("count", member.name)) && count) {
            need.count = *count;
        } else if (member.name != "DataTable") {
            return Error{.cause = fmt::format(
                             "A need is an item and a whole count, so \"{}\" would be lost.",
                             member.name.empty() ? member.text : member.name),
                         .cure = "Take it out, or keep this column as one of your own."};
        }
    }
    if (need.item.empty()) {
        return Error{.cause = "A need names no item.",
                     .cure = "Write it as ((Item=apple,Count=3))."};
    }
    return Need{asAssetKey(need.item), need.count};
}

Result<std::string> needsIn(const Node& list)
{
    const bool isOneStruct = !list.parts.empty() && !list.parts.front().name.empty();
    std::vector<Node> entries = isOneStruct ? std::vector{list} : list.parts;
    // In JSON, a TMap is an object with a count for each item.
    if (isOneStruct && std::ranges::all_of(list.parts, [](const Node& member) {
            return !isNameFor("item", member.name) && !isNameFor("count", member.name) &&
                   parseNumber(member.text);
        })) {
        entries.clear();
        for (const Node& member : list.parts) {
            entries.push_back({.parts = {{.text = member.name}, {.text = member.text}}});
        }
    }
    Needs needs;
    for (const Node& node : entries) {
        const Result<Need> need = needIn(node);
        if (!need) {
            return need.error();
        }
        needs.push_back(*need);
    }
    return formatNeeds(needs);
}

/// An FColor has whole numbers up to 255, and an FLinearColor has fractions of light.
std::optional<std::string> colourIn(const Node& list)
{
    std::map<std::string, double> parts;
    for (const Node& member : list.parts) {
        parts[lowerCase(member.name)] = parseNumber(member.text).value_or(-1.0);
    }
    const bool isLinear =
        std::ranges::all_of(parts, [](const auto& part) { return part.second <= 1.0; });
    Colour colour;
    for (const char* name : {"r", "g", "b"}) {
        const double part = parts.try_emplace(name, -1.0).first->second;
        if (part < 0.0 || part > 255.0) {
            return std::nullopt;
        }
        const double encoded =
            part <= 0.0031308 ? 12.92 * part : 1.055 * std::pow(part, 1.0 / 2.4) - 0.055;
        colour.rgb = (colour.rgb << 8U) |
                     static_cast<std::uint32_t>(std::lround(isLinear ? 255.0 * encoded : part));
    }
    return formatValue(colour);
}

std::string textIn(const Field& field, const std::string& cell)
{
    for (const std::string_view macro : {"NSLOCTEXT", "INVTEXT", "LOCTEXT", "LOCTABLE"}) {
        const std::optional<Node> list =
            cell.starts_with(macro) ? Parser::listIn(cell.substr(macro.size())) : std::nullopt;
        if (list && !list->parts.empty()) {
            return list->parts.back().text;
        }
    }
    return cell == "None" && !field.refersTo.empty() ? "" : cell;
}

} // namespace

Result<std::string> plainTextFor(const Field& field, const std::string& cell)
{
    if (field.type == FieldType::Text) {
        return textIn(field, cell);
    }
    const std::optional<Node> list = cell.starts_with('(') ? Parser::listIn(cell) : std::nullopt;
    if (list && field.type == FieldType::Needs) {
        return needsIn(*list);
    }
    if (list && field.type == FieldType::Colour) {
        return colourIn(*list).value_or(cell);
    }
    return field.type == FieldType::Colour && parseColour("#" + cell) ? "#" + cell : cell;
}

bool isListOfNeeds(const std::string& cell)
{
    const std::optional<Node> list = cell.starts_with("((") ? Parser::listIn(cell) : std::nullopt;
    // Pairs of numbers with no names could be anything.
    return list && needsIn(*list) && !std::ranges::any_of(list->parts, [](const Node& entry) {
               return !entry.parts.empty() && entry.parts.front().name.empty() &&
                      parseNumber(entry.parts.front().text);
           });
}

} // namespace slimewright
