#pragma once

#include "model/shape/shape_look.h"

namespace slimewright {

/// An outline of any kind, as nearly as 32 radii can hold it.
struct Tracing {
    Radii radii{};  ///< Of the usual size.
    Polygon source; ///< What was traced, in the same lengths.

    /// The farthest that either strays from the other, as a fraction of the longer side.
    double misfit = 0.0;

    /// What to tell the user if that is enough to see, and otherwise nothing.
    [[nodiscard]] std::string warning() const;
};

/// It must enclose some area, and may run either way round from any start.
Tracing trace(const Polygon& outline);

} // namespace slimewright
