#include "physics/modes/stage/stage_camera.h"

#include "model/geometry/vectors.h"

namespace slimewright {

glm::dvec2 StageCamera::update(const BodyPose& body, double seconds)
{
    constexpr double leadTime = 0.7;        // s
    constexpr glm::dvec2 lag(0.25, 0.45);   // s
    constexpr glm::dvec2 mostLag(3.0, 2.0); // m
    const glm::dvec2 lead(glm::clamp(0.6 * body.velocity.x, -2.5, 2.5), 1.2 * body.uprightness);
    m_lead = m_centre ? glm::mix(m_lead, lead, easeFraction(seconds, leadTime)) : lead;

    const glm::dvec2 wanted = body.centre + m_lead;
    const glm::dvec2 eased =
        glm::mix(m_centre.value_or(wanted), wanted,
                 glm::dvec2(easeFraction(seconds, lag.x), easeFraction(seconds, lag.y)));
    return m_centre.emplace(glm::clamp(eased, wanted - mostLag, wanted + mostLag));
}

} // namespace slimewright
