#include "physics/modes/stage/art/patterns.h"

#include <algorithm>

namespace slimewright {

Pattern Patterns::of(DrawSquare draw, const Tint& colour, double metres, const PlaneWindow& view,
                     double depth)
{
    auto square = std::ranges::find_if(m_squares, [&](const Square& known) {
        return known.draw == draw && known.colour == colour;
    });
    if (square == m_squares.end()) {
        // Dragging a colour in the editor would otherwise add one for every picture.
        constexpr std::size_t mostKept = 256;
        if (m_squares.size() >= mostKept) {
            m_squares.clear();
        }
        const double side = 100.0 * metres;
        Sprite sprite{.size = {side, side}};
        draw(Sketch(sprite.drawing).within({0.0, side}, {1.0, 0.0}, {0.0, -1.0}), colour);
        square = m_squares.insert(
            m_squares.end(), {draw, colour, std::make_shared<const Sprite>(std::move(sprite))});
    }

    // The corner is one near the middle of the view, where a rounded size then does least harm.
    const double pixels = metres * view.scale;
    const glm::dvec2 offset = glm::fract(depth * view.centre / metres) * pixels;
    return {square->sprite, vector2Of(0.5 * view.size + glm::dvec2(-offset.x, offset.y)), pixels};
}

} // namespace slimewright
