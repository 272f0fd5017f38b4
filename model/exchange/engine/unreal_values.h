#pragma once

#include "model/exchange/engine/data_layout.h"

namespace slimewright {

/// With a capital first letter.
std::string unrealNameOf(std::string name);

/// The key, made fit to be a row's name. It is the same wherever the key is used.
std::string unrealRowNameOf(const std::string& key);

/// Where a text stands, by which Unreal tells it from others when it is translated.
struct TextOrigin {
    std::string table;
    std::string row;
};

/// The member's value, as a DataTable's JSON has it and as its CSV does.
EngineJson unrealJsonOf(const DataMember& member, const EngineJson& value,
                        const TextOrigin& origin);
std::string unrealCellOf(const DataMember& member, const EngineJson& value,
                         const TextOrigin& origin);

} // namespace slimewright
