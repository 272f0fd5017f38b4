#pragma once

#include "model/field/field.h"

namespace slimewright {

/// On one line, whatever it holds.
std::string quotedText(const std::string& text);

/// Such as "3 points".
std::string counted(std::size_t count, const std::string& noun);

/// What became of a value, such as "went from 3 to 4 m/s".
std::string wordingOfChange(const Field& field, const Value& before, const Value& after);

/// What an object did, such as "moved 0.5 m", or nothing if the field is not one of those.
std::string wordingOfMove(const Field& field, const Value& before, const Value& after);

} // namespace slimewright
