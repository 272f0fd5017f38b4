#pragma once

#include "model/geometry/mesh.h"

#include <QMatrix4x4>
#include <glm/gtc/type_ptr.hpp>

#include <QVariant>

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

} // namespace slimewright
