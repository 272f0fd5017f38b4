#pragma once

#include "model/format/json_node.h"
#include "model/project/replay.h"

namespace slimewright {

Result<Replay> readReplay(const JsonNode& root);
nlohmann::ordered_json writeReplay(const Replay& replay);

} // namespace slimewright
