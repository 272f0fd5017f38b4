#include "model/format/table_json.h"

#include "model/format/record_json.h"

#include <fmt/format.h>

#include <set>

namespace slimewright {
namespace {

Result<std::vector<std::string>> readOwnColumns(const JsonNode& root)
{
    const Result<std::vector<JsonNode>> nodes = root.listUnder("ownColumns");
    if (!nodes) {
        return nodes.error();
    }
    std::vector<std::string> columns;
    for (const JsonNode& node : *nodes) {
        const std::string name = node.json().is_string() ? node.json().get<std::string>() : "";
        if (name.empty() || std::ranges::count(columns, name) > 0) {
            return node.mismatch("a name that no other column has");
        }
        columns.push_back(name);
    }
    return columns;
}

Result<Row> readRow(const JsonNode& node, const Table& table, std::set<std::string>& keys)
{
    const Result<std::string> key = node.textUnder("key");
    if (!key) {
        return key.error();
    }
    if (key->empty()) {
        return node.member("key").mismatch("a text that no other row has");
    }
    if (!keys.insert(*key).second) {
        return node.member("key").error(fmt::format("An earlier row has the key \"{}\" too.", *key),
                                        "Change one of them.");
    }
    return readRecord(node, table.newRow(*key), {"key"});
}

} // namespace

Result<Table> readTable(const JsonNode& root, TableKind kind)
{
    Result<Table> table = readRecord(root, Table::of(kind), {"ownColumns", "rows"});
    if (!table) {
        return table;
    }
    const Result<std::vector<std::string>> columns = readOwnColumns(root);
    const Result<std::vector<JsonNode>> nodes = root.listUnder("rows");
    if (!columns || !nodes) {
        return columns ? nodes.error() : columns.error();
    }
    table->ownColumns = *columns;
    std::set<std::string> keys;
    for (const JsonNode& node : *nodes) {
        Result<Row> row = readRow(node, *table, keys);
        if (!row) {
            return row.error();
        }
        table->rows.push_back(std::move(*row));
    }
    return table;
}

nlohmann::ordered_json writeTable(const Table& table)
{
    using OrderedJson = nlohmann::ordered_json;
    OrderedJson json = writeRecord(table, OrderedJson::object());
    json["ownColumns"] = table.ownColumns;
    OrderedJson& rows = json["rows"] = OrderedJson::array();
    for (const Row& row : table.rows) {
        rows.push_back(writeRecord(row, {{"key", row.key}}));
    }
    return json;
}

} // namespace slimewright
