#pragma once

namespace slimewright {

/// What the player asks for during one tick.
struct Input {
    /// The way to go, along the world's X and Z axes. A length of 1 or more is full speed.
    double moveX = 0.0;
    double moveZ = 0.0;
    bool surge = false; ///< The run button is held.
    bool jump = false;  ///< The jump button is held: holding charges, and letting go jumps.

    /// Each of these acts once, on the tick at which its button goes down.
    bool nextSlot = false; ///< Turns the carousel.
    bool previousSlot = false;
    bool dropOne = false; ///< From the current slot.
    bool dropAll = false;
    bool track = false;  ///< Tracks the request of a requester who is near, or folds the tracker.
    bool turnIn = false; ///< Hands that requester all that a request needs.

    /// The pause menu is open. The slime stands still, and all but moving works as usual.
    bool paused = false;
    int chosenSlot = -1;    ///< Makes this one of Hud::inventory the current one.
    int chosenRequest = -1; ///< Tracks this one of Hud::ongoing.

    /// These are for stages, where moveX is to the right, a negative moveZ climbs or digs upward,
    /// and a jump comes as its button goes down.
    bool shrink = false; ///< A ring stays small while it is held.
    bool dig = false;    ///< A contour slime digs, or raises, while it is held.
    bool raise = false;
    bool flip = false;  ///< Turns gravity over, as its button goes down.
    bool retry = false; ///< Goes back to the checkpoint, likewise.

    // In a dungeon, moveX is to the right and moveZ is down. `jump` hops into or out of a puzzle,
    // or buys. `retry` resets the puzzle from within it, and otherwise restarts a stuck slime.

    bool operator==(const Input&) const = default;
};

} // namespace slimewright
