#pragma once

#include "model/exchange/engine/data_layout.h"
#include "model/exchange/engine/engine_space.h"
#include "model/project/project.h"

namespace slimewright {

/// Items, requests, capacity, rules, slimes, rings and shapes.
std::vector<DataTable> engineTablesOf(const Project& project, const EngineSpace& space);

/// Each table as `tables/NAME.json`, an object with its `rows`.
std::map<std::string, std::string> jsonFilesOf(std::span<const DataTable> tables);

} // namespace slimewright
