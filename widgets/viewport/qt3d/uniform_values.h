#pragma once

#include "model/field/colour.h"

#include <QMatrix4x4>
#include <QVariant>
#include <glm/gtc/type_ptr.hpp>

namespace slimewright {

inline QVariant toUniform(double number)
{
    return static_cast<float>(number);
}

inline QVariant toUniform(const glm::dvec3& vector)
{
    const glm::vec3 floats = vector;
    return QVector3D(floats.x, floats.y, floats.z);
}

inline QVariant toUniform(const glm::dmat4& matrix)
{
    const glm::mat4 rows = glm::transpose(matrix);
    return QMatrix4x4(glm::value_ptr(rows));
}

/// Red, green and blue from 0 to 1, still in sRGB.
inline glm::dvec3 channelsOf(Colour colour)
{
    return glm::dvec3(colour.rgb >> 16U, (colour.rgb >> 8U) & 0xffU, colour.rgb & 0xffU) / 255.0;
}

} // namespace slimewright
