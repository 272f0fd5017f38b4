#pragma once

#include "model/field/description.h"
#include "model/field/former_names.h"
#include "model/field/unknown_key.h"

#include <array>

namespace slimewright {

/// The broad form of a shape. Its lengths have no unit, and the usual slime is 1 high.
struct Profile {
    double width = 1.25;
    double height = 1.0;
    double flatBase = 0.6;
    double belly = 0.3; ///< The height of the widest part, as a fraction of the whole.
    double dome = 0.5;  ///< 0 is a cone, a half an ellipse, and 1 a box.
    double tip = 0.0;
    double lean = 0.0;
    int bumpCount = 0;
    double bumpHeight = 0.08;
    int footCount = 0;
    double footHeight = 0.12;

    bool operator==(const Profile&) const = default;
};

/// Its lengths are fractions of the outline's size.
struct ShapeFace {
    double eyesX = 0.0; ///< Of the point between the eyes, from the centre.
    double eyesY = -0.05;
    double eyeSpacing = 0.68;
    double eyeSize = 0.14;
    double lids = 0.0;   ///< 1 is shut.
    double mouthX = 0.0; ///< From the point between the eyes.
    double mouthY = -0.2;
    double mouthWidth = 0.24;
    double smile = 0.6;
    double gape = 0.0;
    double blush = 0.5;

    /// Those of the eyes, and then those of the mouth. Genes are stored in this order.
    static constexpr std::array<double ShapeFace::*, 11> parts()
    {
        return {&ShapeFace::eyesX,   &ShapeFace::eyesY,      &ShapeFace::eyeSpacing,
                &ShapeFace::eyeSize, &ShapeFace::lids,       &ShapeFace::mouthX,
                &ShapeFace::mouthY,  &ShapeFace::mouthWidth, &ShapeFace::smile,
                &ShapeFace::gape,    &ShapeFace::blush};
    }

    bool operator==(const ShapeFace&) const = default;
};

/// What makes a shape the result of a pair. A base shape has no parents.
struct ComboOrigin {
    std::string first;
    std::string second;
    bool isKept = false;   ///< Or else it is a draft, which overrides nothing.
    std::string firstMark; ///< What that parent was like when the combo was kept.
    std::string secondMark;

    bool operator==(const ComboOrigin&) const = default;
};

/// A 2D slime as it is designed. Its outline is the sum of profile, harmonics and offsets.
struct ShapeDesign {
    Colour colour{0x5fd38a};
    Profile profile;
    Harmonics harmonics;
    Numbers offsets; ///< One for each ray, or none.
    ShapeFace face;
    std::string genes; ///< The code that it was made from, if it was bred.
    ComboOrigin combo;
    UnknownKeys unknownKeys;
    FormerNames formerNames;

    [[nodiscard]] bool isCombo() const { return !combo.first.empty() || !combo.second.empty(); }
    [[nodiscard]] bool isDraft() const { return isCombo() && !combo.isKept; }

    bool operator==(const ShapeDesign&) const = default;
};

const Description<ShapeDesign>& describe(const ShapeDesign& design);

} // namespace slimewright
