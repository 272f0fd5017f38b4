#include "model/project/table.h"

#include "model/project/nearby_search.h"

namespace slimewright {

std::string keyOf(TableKind kind)
{
    constexpr std::array keys = {"items", "requests", "capacity"};
    return keys.at(static_cast<std::size_t>(kind));
}

std::optional<TableKind> tableKindNamed(std::string_view key)
{
    for (const TableKind kind : allTableKinds) {
        if (keyOf(kind) == key) {
            return kind;
        }
    }
    return std::nullopt;
}

std::string rowNounOf(TableKind kind)
{
    constexpr std::array nouns = {"item", "request", "step"};
    return nouns.at(static_cast<std::size_t>(kind));
}

const std::string& Row::title() const
{
    if (const auto* type = std::get_if<ItemType>(&contents);
        type != nullptr && !type->name.empty()) {
        return type->name;
    }
    const auto* asked = std::get_if<Request>(&contents);
    return asked != nullptr && !asked->title.empty() ? asked->title : key;
}

Table Table::of(TableKind kind)
{
    const std::array<decltype(rules), 3> defaults = {ItemRules{}, RequestRules{}, CapacityRules{}};
    return {.rules = defaults.at(static_cast<std::size_t>(kind))};
}

std::optional<std::size_t> Table::indexOf(const std::string& key) const
{
    return indexWith(rows, &Row::key, key);
}

Row Table::newRow(std::string key) const
{
    const std::array<decltype(Row::contents), 3> defaults = {ItemType{}, Request{}, CapacityStep{}};
    return {std::move(key), defaults.at(rules.index())};
}

std::span<const Field> Table::fields() const
{
    return describe(newRow({})).fields();
}

Tables emptyTables()
{
    Tables tables;
    for (const TableKind kind : allTableKinds) {
        tables[keyOf(kind)] = Table::of(kind);
    }
    return tables;
}

} // namespace slimewright
