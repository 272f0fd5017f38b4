#pragma once

#include "model/geometry/vectors.h"
#include "model/project/level.h"

namespace slimewright {

/// Turns the object's own axes into the world's.
glm::dmat3 axesOf(const LevelObject& object);

/// The angles, in degrees, for which axesOf gives these axes.
glm::dvec3 anglesOf(const glm::dmat3& axes);

inline glm::dvec3 toWorld(const LevelObject& object, const glm::dvec3& own)
{
    return object.position + axesOf(object) * own;
}

inline glm::dvec3 toOwnSpace(const LevelObject& object, const glm::dvec3& world)
{
    return (world - object.position) * axesOf(object);
}

/// To a ten-thousandth, which keeps what the mouse has placed readable in a file.
inline double tidied(double number)
{
    return std::round(number * 1e4) / 1e4;
}

inline glm::dvec3 tidied(const glm::dvec3& vector)
{
    return glm::round(vector * 1e4) / 1e4;
}

} // namespace slimewright
