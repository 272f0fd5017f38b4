#include "widgets/render/viewport/projection.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace slimewright {
namespace {

constexpr double nearest = 0.08;    // m
constexpr double farthest = 2000.0; // m

glm::dmat4 lensOf(const CameraPose& camera, double aspect)
{
    const double fieldOfView = glm::radians(camera.fieldOfView);
    if (!camera.isOrthographic) {
        return glm::perspective(fieldOfView, aspect, nearest, farthest);
    }
    // It sees what is behind it too, so that zooming in cuts nothing away.
    const double half = glm::distance(camera.eye, camera.target) * std::tan(0.5 * fieldOfView);
    return glm::ortho(-half * aspect, half * aspect, -half, half, -0.1 * farthest, farthest);
}

} // namespace

Projection::Projection(const CameraPose& camera, const QSizeF& size)
    : m_camera(camera)
    , m_size(size)
    , m_focalLength(0.5 * size.height() / std::tan(0.5 * glm::radians(camera.fieldOfView)))
    , m_matrix(lensOf(camera, size.width() / size.height()) *
               glm::lookAt(camera.eye, camera.target, worldUp))
{
}

Ray Projection::rayThrough(const QPointF& place) const
{
    const glm::dmat4 inverse = glm::inverse(m_matrix);
    const auto atDepth = [&](double depth) {
        const glm::dvec4 point =
            inverse * glm::dvec4(2.0 * place.x() / m_size.width() - 1.0,
                                 1.0 - 2.0 * place.y() / m_size.height(), depth, 1.0);
        return glm::dvec3(point) / point.w;
    };
    return {atDepth(-1.0), glm::normalize(atDepth(0.5) - atDepth(-1.0))};
}

glm::dvec3 Projection::directionTo(const glm::dvec3& point) const
{
    return directionOr((m_camera.isOrthographic ? m_camera.target : point) - m_camera.eye,
                       directionOf(0.0));
}

std::optional<QPointF> Projection::project(const glm::dvec3& point) const
{
    const glm::dvec4 clip = m_matrix * glm::dvec4(point, 1.0);
    return clip.w >= nearest ? std::optional(toPixels(clip)) : std::nullopt;
}

std::optional<QLineF> Projection::project(const glm::dvec3& from, const glm::dvec3& to) const
{
    const glm::dvec4 start = m_matrix * glm::dvec4(from, 1.0);
    const glm::dvec4 end = m_matrix * glm::dvec4(to, 1.0);
    if (start.w < nearest && end.w < nearest) {
        return std::nullopt;
    }
    const auto inFront = [&](const glm::dvec4& point) {
        return point.w >= nearest ? point
                                  : glm::mix(start, end, (nearest - start.w) / (end.w - start.w));
    };
    return QLineF(toPixels(inFront(start)), toPixels(inFront(end)));
}

double Projection::scaleAt(const glm::dvec3& point) const
{
    if (m_camera.isOrthographic) {
        return m_focalLength / glm::distance(m_camera.eye, m_camera.target);
    }
    return m_focalLength / std::max(nearest, (m_matrix * glm::dvec4(point, 1.0)).w);
}

QPointF Projection::toPixels(const glm::dvec4& clip) const
{
    return {0.5 * m_size.width() * (1.0 + clip.x / clip.w),
            0.5 * m_size.height() * (1.0 - clip.y / clip.w)};
}

} // namespace slimewright
