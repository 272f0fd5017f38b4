#include "widgets/play/free_camera.h"

#include <algorithm>

namespace slimewright {
namespace {

constexpr double fieldOfView = 50.0; // degrees

} // namespace

void FreeCamera::overlook(const Capsule& capsule)
{
    *this = {};
    m_target = capsule.foot + worldUp * 0.8;
    m_yaw = yawOf(capsule.heading) - 0.25;
}

CameraPose FreeCamera::pose() const
{
    return {m_target - directionOf(m_yaw, m_pitch) * m_distance, m_target, fieldOfView};
}

void FreeCamera::orbit(double yaw, double pitch)
{
    constexpr double steepest = glm::radians(88.0);
    m_yaw += yaw;
    m_pitch = std::clamp(m_pitch + pitch, -steepest, steepest);
}

void FreeCamera::look(double yaw, double pitch)
{
    const glm::dvec3 eye = pose().eye;
    orbit(yaw, pitch);
    m_target += eye - pose().eye;
}

void FreeCamera::fly(double right, double up, double forward)
{
    m_target += glm::cross(directionOf(m_yaw), worldUp) * right + worldUp * up +
                directionOf(m_yaw, m_pitch) * forward;
}

void FreeCamera::pan(double right, double down)
{
    const double pictureHeight = 2.0 * m_distance * std::tan(0.5 * glm::radians(fieldOfView));
    const glm::dvec3 rightward = glm::cross(directionOf(m_yaw), worldUp);
    const glm::dvec3 upward = glm::cross(rightward, directionOf(m_yaw, m_pitch));
    m_target += (upward * down - rightward * right) * pictureHeight;
}

void FreeCamera::zoom(double factor)
{
    m_distance = std::clamp(m_distance * factor, 0.3, 1000.0);
}

void FreeCamera::frame(const glm::dvec3& centre, double radius)
{
    m_target = centre;
    zoom(1.2 * radius / std::sin(0.5 * glm::radians(fieldOfView)) / m_distance);
}

} // namespace slimewright
