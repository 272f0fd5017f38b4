#pragma once

#include "model/shape/face_layout.h"

namespace slimewright {

// What a drag does to a design. Each is given the design as it was when the drag began, and places
// in that design's lengths, about its centre.

struct SculptBrush {
    static constexpr double softest = 8.0;

    double softness = 2.5; ///< How many points on either side follow. At 0 only one moves.
    bool isMirrored = true;

    /// How much of a pull on one ray another takes, from 0 to 1.
    [[nodiscard]] double fractionOn(std::size_t follower, std::size_t pulled) const;
};

/// Pulls the point on that ray out to the radius. The base stays on the ground unless it is what is
/// pulled.
ShapeDesign withPointPulled(const ShapeDesign& design, std::size_t ray, double radius,
                            const SculptBrush& brush);

enum class ShapeSide { Top, Left, Right, Base };

/// Moves one side outward by so much, and stretches that part of the shape to follow. The left and
/// the right move together.
ShapeDesign withSideMoved(const ShapeDesign& design, ShapeSide side, double outward);

/// Moves a part toward the place, as far as the face still fits. The mouth follows the eyes. While
/// mirrored an eye moves against the other, and otherwise it carries the whole face.
ShapeDesign withFacePartMoved(const ShapeDesign& design, FacePart part, const glm::dvec2& place,
                              bool isMirrored);

/// Evens out the kinks in its outline a little.
ShapeDesign smoothed(const ShapeDesign& design);

/// Its mirror image.
ShapeDesign flipped(const ShapeDesign& design);

} // namespace slimewright
