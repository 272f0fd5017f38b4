#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace slimewright {

/// One key to a line, short lists of plain values on one line, and the shortest numbers that read
/// back the same. So changing one value changes one line.
std::string canonicalText(const nlohmann::ordered_json& json);

} // namespace slimewright
