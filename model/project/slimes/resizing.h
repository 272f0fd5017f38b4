#pragma once

#include "model/project/slimes/slime.h"

#include <slimewright/result.h>

namespace slimewright {

// A slime keeps its feel if every length, speed and acceleration grows by one factor, gravity
// among them, and every time stays. It then makes the same motion, only larger.

inline constexpr std::string_view scaleKey = "world.scale";

/// The value at one scale of a field that has `value` at another. It may be out of range.
Value resizedValue(const Field& field, Value value, double from, double to);

/// The slime with that `world.scale`. An error names a parameter that would leave its range.
Result<Slime> resizedTo(double scale, Slime slime);

/// Resizes a record from the scale 1, as nearly as its ranges allow.
template <class Record>
Record resizedWithinRanges(double scale, Record record)
{
    const Description<Record>& description = describe(record);
    for (std::size_t index = 0; scale != 1.0 && index < description.fields().size(); ++index) {
        const Field& field = description.fields()[index];
        description.write(
            record, index,
            clampToRange(field, resizedValue(field, description.read(record, index), 1.0, scale)));
    }
    return record;
}

} // namespace slimewright
