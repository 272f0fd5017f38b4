#pragma once

#include "physics/modes/stage/stage_frame.h"

namespace slimewright {

/// Follows the slime, and looks ahead of it. It only watches, so it runs at the rate of the
/// display.
class StageCamera {
public:
    /// So many metres are in view, across and up, at the least.
    static constexpr glm::dvec2 size{16.0, 9.0};

    /// The next update goes straight to the slime.
    void cut() { m_centre.reset(); }

    /// Gives the middle of the view.
    glm::dvec2 update(const BodyPose& body, double seconds);

private:
    std::optional<glm::dvec2> m_centre;
    glm::dvec2 m_lead{0.0};
};

} // namespace slimewright
