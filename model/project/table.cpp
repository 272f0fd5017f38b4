#include "model/project/table.h"

#include "model/project/nearby_search.h"

namespace slimewright {

std::string keyOf(TableKind kind)
{
    constexpr std::array keys = {"items", "requests", "capacity", "chasers", "power-ups"};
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
    constexpr std::array nouns = {"item", "request", "step", "chaser", "power-up"};
    return nouns.at(static_cast<std::size_t>(kind));
}

const std::string& Row::title() const
{
    const std::string* own = std::visit(
        [](const auto& some) -> const std::string* {
            if constexpr (requires { some.name; }) {
                return &some.name;
            } else if constexpr (requires { some.title; }) {
                return &some.title;
            } else {
                return nullptr;
            }
        },
        contents);
    return own != nullptr && !own->empty() ? *own : key;
}

Table Table::of(TableKind kind)
{
    const std::array<decltype(rules), allTableKinds.size()> defaults = {
        ItemRules{}, RequestRules{}, CapacityRules{}, ChaserRules{}, ShopRules{}};
    return {.rules = defaults.at(static_cast<std::size_t>(kind))};
}

std::optional<std::size_t> Table::indexOf(const std::string& key) const
{
    return indexWith(rows, &Row::key, key);
}

Row Table::newRow(std::string key) const
{
    const std::array<decltype(Row::contents), allTableKinds.size()> defaults = {
        ItemType{}, Request{}, CapacityStep{}, Chaser{}, PowerUp{}};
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
