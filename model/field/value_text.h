#pragma once

#include "model/field/field.h"

#include <slimewright/result.h>

namespace slimewright {

/// The shortest text that reads back as the same number, whatever the locale.
std::string formatNumber(double number);

/// A finite number, with a decimal point or a decimal comma.
std::optional<double> parseNumber(std::string_view text);

/// Nothing, unless the number is whole and fits.
std::optional<int> asWhole(double number);

std::optional<Colour> parseColour(std::string_view text);

/// A value as a person would type it. parseValue reads it back.
std::string formatValue(const Value& value);

/// Reads typed text as a value that the field allows.
Result<Value> parseValue(const Field& field, std::string_view text);

/// To that many figures, so that a number which was worked out reads well in a file.
double roundedTo(int figures, double number);

} // namespace slimewright
