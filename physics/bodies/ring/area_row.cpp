#include "physics/bodies/ring/area_row.h"

namespace slimewright {

AreaRow::AreaRow(const Polygon& outline, double restArea, const SoftSpring& spring)
    : m_spring(spring)
    , m_bias(spring.biasRate * (areaOf(outline) - restArea))
{
    const std::size_t count = outline.size();
    m_gradient.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const glm::dvec2 across =
            outline[(index + 1) % count] - outline[(index + count - 1) % count];
        m_gradient.push_back(0.5 * rightOf(across));
        m_weight += glm::dot(m_gradient.back(), m_gradient.back());
    }
}

void AreaRow::solve(std::span<glm::dvec2> velocities)
{
    double growth = 0.0;
    for (std::size_t index = 0; index < m_gradient.size(); ++index) {
        growth += glm::dot(m_gradient[index], velocities[index]);
    }
    const double impulse =
        -m_spring.massScale * (growth + m_bias) / m_weight - m_spring.impulseScale * m_impulse;
    m_impulse += impulse;
    for (std::size_t index = 0; index < m_gradient.size(); ++index) {
        velocities[index] += m_gradient[index] * impulse;
    }
}

} // namespace slimewright
