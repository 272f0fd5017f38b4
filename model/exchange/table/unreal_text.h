#pragma once

#include "model/field/field.h"

#include <slimewright/result.h>

namespace slimewright {

/// Turns the forms that Unreal gives a cell into what a person would type for that field: text from
/// NSLOCTEXT or INVTEXT, needs from a list of structs, a colour from a struct, and nothing from
/// None. Any other text stays as it is. A struct with a member that would be lost is refused.
Result<std::string> plainTextFor(const Field& field, const std::string& cell);

/// Whether it is a list of structs that each have an item and a count, and nothing else.
bool isListOfNeeds(const std::string& cell);

} // namespace slimewright
