#include "widgets/viewport/projection.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace slimewright {
namespace {

constexpr double nearest = 0.08;    // m
constexpr double farthest = 2000.0; // m

} // namespace

Projection::Projection(const CameraPose& camera, const QSizeF& size)
    : m_size(size)
    , m_focalLength(0.5 * size.height() / std::tan(0.5 * glm::radians(camera.fieldOfView)))
    , m_matrix(glm::perspective(glm::radians(camera.fieldOfView), size.width() / size.height(),
                                nearest, farthest) *
               glm::lookAt(camera.eye, camera.target, worldUp))
{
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
    return m_focalLength / std::max(nearest, (m_matrix * glm::dvec4(point, 1.0)).w);
}

QPointF Projection::toPixels(const glm::dvec4& clip) const
{
    return {0.5 * m_size.width() * (1.0 + clip.x / clip.w),
            0.5 * m_size.height() * (1.0 - clip.y / clip.w)};
}

} // namespace slimewright
