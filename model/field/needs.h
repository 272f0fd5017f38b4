#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace slimewright {

/// So many of one type of item.
struct Need {
    std::string item;
    int count = 1;

    bool operator==(const Need&) const = default;
};

using Needs = std::vector<Need>;

/// With the counts of an item that is listed twice added up.
Needs tallied(const Needs& needs);

/// Such as "apple x3, key".
std::string formatNeeds(const Needs& needs);

/// Reads that, and also "3 apple; key:1". What a key cannot hold becomes hyphens.
std::optional<Needs> parseNeeds(std::string_view text);

} // namespace slimewright
