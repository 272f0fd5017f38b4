#pragma once

#include "physics/modes/stage/art/plane_window.h"

namespace slimewright {

/// The repeating squares of a stage's walls and ground. Each is drawn once, and then kept.
class Patterns {
public:
    /// It draws in centimetres, with Y up, from the square's lower left corner.
    using DrawSquare = void (*)(const Sketch& sketch, const Tint& colour);

    /// A square of so many metres, which is fixed in the plane as the view moves. `depth` is how
    /// far it moves with the plane: at 1 wholly, and less for what is farther off.
    Pattern of(DrawSquare draw, const Tint& colour, double metres, const PlaneWindow& view,
               double depth = 1.0);

private:
    struct Square {
        DrawSquare draw = nullptr;
        Tint colour;
        std::shared_ptr<const Sprite> sprite;
    };

    std::vector<Square> m_squares;
};

} // namespace slimewright
