#pragma once

#include "model/geometry/placement.h"

namespace slimewright {

/// A stretch along some axes and a turn, both about a pivot, and then a shift.
struct Transform {
    glm::dvec3 pivot{0.0};
    glm::dmat3 axes{1.0};
    glm::dvec3 stretch{1.0};
    glm::dmat3 turn{1.0};
    glm::dvec3 shift{0.0};

    [[nodiscard]] glm::dvec3 ofOffset(const glm::dvec3& offset) const
    {
        return turn * (axes * (stretch * (offset * axes)));
    }

    [[nodiscard]] glm::dvec3 ofPoint(const glm::dvec3& point) const
    {
        return pivot + ofOffset(point - pivot) + shift;
    }
};

/// A stretch changes the object's own sizes, as nearly as its shape allows, and never shears it.
LevelObject transformed(LevelObject object, const Transform& transform);

} // namespace slimewright
