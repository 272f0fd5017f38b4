#pragma once

#include "model/field/description.h"

namespace slimewright {

/// A tuning is only true at one tick rate and gravity, so each slime carries its own.
struct WorldSettings {
    int tickRate = 60;     ///< Hz
    double gravity = 9.81; ///< m/s²
    double scale = 1.0;    ///< The product of every resizing. The other values already include it.

    [[nodiscard]] double tickSeconds() const { return 1.0 / tickRate; }

    bool operator==(const WorldSettings&) const = default;
};

BoundFields<WorldSettings> worldFields();

} // namespace slimewright
