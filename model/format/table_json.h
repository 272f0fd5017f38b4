#pragma once

#include "model/format/json_node.h"
#include "model/project/table.h"

namespace slimewright {

Result<Table> readTable(const JsonNode& root, TableKind kind);
nlohmann::ordered_json writeTable(const Table& table);

} // namespace slimewright
