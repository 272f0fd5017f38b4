#include "widgets/panels/view/free_camera.h"

#include <algorithm>

namespace slimewright {

FreeCamera::FreeCamera(const CameraPose& pose)
    : m_fieldOfView(pose.fieldOfView)
    , m_target(pose.target)
    , m_yaw(yawOf(pose.target - pose.eye))
    , m_pitch(std::asin(directionOr(pose.eye - pose.target, {}).y))
    , m_distance(glm::distance(pose.eye, pose.target))
{
}

void FreeCamera::overlook(const Capsule& capsule)
{
    *this = {};
    m_target = capsule.foot + capsule.heading * 2.5 + worldUp * 0.8;
    m_yaw = yawOf(capsule.heading) - 0.25;
}

CameraPose FreeCamera::pose() const
{
    return {m_target - directionOf(yaw(), pitch()) * m_distance, m_target, m_fieldOfView,
            m_view != View::Perspective};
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
    m_target += glm::cross(directionOf(yaw()), worldUp) * right + worldUp * up +
                directionOf(yaw(), pitch()) * forward;
}

void FreeCamera::pan(double right, double down)
{
    const double pictureHeight = 2.0 * m_distance * std::tan(0.5 * glm::radians(m_fieldOfView));
    const glm::dvec3 rightward = glm::cross(directionOf(yaw()), worldUp);
    const glm::dvec3 upward = glm::cross(rightward, directionOf(yaw(), pitch()));
    m_target += (upward * down - rightward * right) * pictureHeight;
}

void FreeCamera::zoom(double factor)
{
    m_distance = std::clamp(m_distance * factor, 0.3, 1000.0);
}

void FreeCamera::frame(const glm::dvec3& centre, double radius)
{
    m_target = centre;
    zoom(1.2 * radius / std::sin(0.5 * glm::radians(m_fieldOfView)) / m_distance);
}

double FreeCamera::yaw() const
{
    if (m_view == View::Perspective) {
        return m_yaw;
    }
    return m_view == View::Side ? glm::radians(90.0) : 0.0;
}

double FreeCamera::pitch() const
{
    if (m_view == View::Perspective) {
        return m_pitch;
    }
    // Straight down, the top of the picture would have no direction.
    return m_view == View::Top ? glm::radians(89.999) : 0.0;
}

} // namespace slimewright
