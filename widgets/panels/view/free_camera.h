#pragma once

#include "physics/modes/level/follow_camera.h"

namespace slimewright {

/// The editor's camera, which goes wherever the user takes it. Angles are in radians.
class FreeCamera {
public:
    /// The last three are orthographic.
    enum class View { Perspective, Top, Front, Side };

    FreeCamera() = default;
    explicit FreeCamera(const CameraPose& pose);

    /// Going back to perspective restores the angles that it had.
    void setView(View view) { m_view = view; }
    [[nodiscard]] View view() const { return m_view; }

    void shift(const glm::dvec3& offset) { m_target += offset; }
    /// Looks at a level's start from behind and a little to the side.
    void overlook(const Capsule& capsule);

    [[nodiscard]] CameraPose pose() const;

    /// Swings round the point that it looks at.
    void orbit(double yaw, double pitch);

    /// Turns where it stands.
    void look(double yaw, double pitch);

    /// Moves to its right, upward and forward, in metres.
    void fly(double right, double up, double forward);

    /// Slides the picture by fractions of its height.
    void pan(double right, double down);

    void zoom(double factor);

    /// Comes just near enough for a ball to fill the picture, from the same direction.
    void frame(const glm::dvec3& centre, double radius);

private:
    [[nodiscard]] double yaw() const;
    [[nodiscard]] double pitch() const;

    View m_view = View::Perspective;
    double m_fieldOfView = 50.0; ///< degrees
    glm::dvec3 m_target{0.0};
    double m_yaw = 0.0;
    double m_pitch = 0.42;
    double m_distance = 11.0;
};

} // namespace slimewright
