#pragma once

namespace slimewright {

/// What the player asks for during one tick.
struct Input {
    /// The way to go, along the world's X and Z axes. A length of 1 or more is full speed.
    double moveX = 0.0;
    double moveZ = 0.0;
    bool surge = false; ///< The run button is held.
    bool jump = false;  ///< The jump button is held: holding charges, and letting go jumps.

    bool operator==(const Input&) const = default;
};

} // namespace slimewright
