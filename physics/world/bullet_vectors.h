#pragma once

#include <LinearMath/btVector3.h>
#include <glm/vec3.hpp>

namespace slimewright {

inline btVector3 toBullet(const glm::dvec3& vector)
{
    return {static_cast<btScalar>(vector.x), static_cast<btScalar>(vector.y),
            static_cast<btScalar>(vector.z)};
}

inline glm::dvec3 fromBullet(const btVector3& vector)
{
    return {vector.x(), vector.y(), vector.z()};
}

} // namespace slimewright
