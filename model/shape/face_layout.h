#pragma once

#include "model/shape/shape_look.h"

namespace slimewright {

enum class FacePart { LeftEye, RightEye, Mouth };

/// Where a face is drawn, in the outline's own lengths.
struct FaceLayout {
    static constexpr double eyeNarrowing = 0.82; ///< An eye's width against its height.

    std::array<glm::dvec2, 2> eyes{}; ///< Left, then right.
    double eyeRadius = 0.0;
    std::array<glm::dvec2, 2> cheeks{};
    double cheekRadius = 0.0;
    glm::dvec2 mouth{0.0}; ///< Between its corners.
    double mouthHalfWidth = 0.0;
    double upperLip = 0.0; ///< How far the middle of each lip is below the corners.
    double lowerLip = 0.0;
    double lineWidth = 0.0;
    double scale = 1.0; ///< Less if it was shrunk, toward the centre, to stay inside.
    double room = 1.0;  ///< Less if it did not fit where it was put.

    [[nodiscard]] glm::dvec2 placeOf(FacePart part) const
    {
        return part == FacePart::Mouth ? mouth : eyes[part == FacePart::LeftEye ? 0 : 1];
    }
};

/// The face as it is on an outline of that size, whether it fits or not.
FaceLayout layoutAtSize(const ShapeFace& face, double size);

/// A face is moved in and shrunk as far as it must be to lie inside the outline.
FaceLayout layOutFace(const ShapeLook& look);

} // namespace slimewright
