#pragma once

#include "model/field/field.h"

#include <rapidcheck.h>

namespace slimewright {

/// Within a property, picks a number from the range, either end included.
inline double anyNumberIn(const Range& range)
{
    constexpr int steps = 999'983;
    const double fraction = *rc::gen::resize(100, rc::gen::inRange(0, steps + 1)) / double{steps};
    return std::min(range.minimum + fraction * (range.maximum - range.minimum), range.maximum);
}

} // namespace slimewright

/// RapidCheck prints the smallest case for which the property fails.
#define VERIFY_PROPERTY(...) QVERIFY2(rc::check(__VA_ARGS__), "The property does not hold.")
