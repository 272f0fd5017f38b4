#pragma once

#include <string>
#include <string_view>

namespace slimewright {

/// In lower case, with only its letters and digits, and without a unit in brackets.
std::string comparableName(std::string_view header);

/// Whether a header is one of the usual names for "key", "item", "count" or a field of a table.
bool isNameFor(std::string_view target, std::string_view header);

} // namespace slimewright
