#pragma once

#include "model/geometry/vectors.h"
#include "physics/modes/level/camera_pose.h"

#include <glm/mat4x4.hpp>

#include <QLineF>
#include <QSizeF>

namespace slimewright {

/// Takes places in the world to places in a picture.
class Projection {
public:
    Projection(const CameraPose& camera, const QSizeF& size);

    /// From the world to OpenGL's clip space.
    [[nodiscard]] const glm::dmat4& matrix() const { return m_matrix; }

    /// Nothing for a point behind the camera.
    [[nodiscard]] std::optional<QPointF> project(const glm::dvec3& point) const;

    /// The part of the line that is in front of the camera, if any is.
    [[nodiscard]] std::optional<QLineF> project(const glm::dvec3& from, const glm::dvec3& to) const;

    [[nodiscard]] Ray rayThrough(const QPointF& place) const;

    /// The direction in which that place is seen.
    [[nodiscard]] glm::dvec3 directionTo(const glm::dvec3& point) const;

    [[nodiscard]] const CameraPose& camera() const { return m_camera; }

    /// How many pixels a metre spans at that place.
    [[nodiscard]] double scaleAt(const glm::dvec3& point) const;

private:
    [[nodiscard]] QPointF toPixels(const glm::dvec4& clip) const;

    CameraPose m_camera;
    QSizeF m_size;
    double m_focalLength; ///< pixels
    glm::dmat4 m_matrix;
};

} // namespace slimewright
