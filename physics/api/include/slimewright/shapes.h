#pragma once

#include <slimewright/result.h>
#include <slimewright/vector2.h>

#include <array>
#include <cstdint>
#include <vector>

namespace slimewright {

/// A 2D slime, about its centre. The usual one is 1 high.
struct SlimeShape {
    std::string name{};  ///< Empty unless it was designed.
    std::string genes{}; ///< A short code to store it by, and to breed from.

    /// Anticlockwise from the right. Draw a closed curve through them.
    std::vector<Vector2> outline{};
    std::uint32_t colour = 0; ///< 0xRRGGBB, in sRGB.

    std::array<Vector2, 2> eyes{}; ///< Left, then right. The face lies inside the outline.
    double eyeRadius = 0.0;
    Vector2 mouth{};
    double mouthWidth = 0.0;
};

/// What a gene code grows into. A code with a slip in it is refused.
Result<SlimeShape> shapeOfGenes(const std::string& genes);

} // namespace slimewright
