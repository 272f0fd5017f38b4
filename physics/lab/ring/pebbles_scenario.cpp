#include "model/geometry/random.h"
#include "physics/lab/ring/ring_scenario.h"

#include <glm/common.hpp>

#include <algorithm>
#include <numbers>
#include <set>

namespace slimewright {
namespace {

constexpr double firstThrow = 0.5;     // s
constexpr double throwsASecond = 20.0; // Hz
constexpr double lifeOfAPebble = 0.8;  // s

class PebblesScenario final : public RingScenario {
public:
    explicit PebblesScenario(const TrialSetup& setup)
        : m_shape(setup.slime.ring().shape)
        , m_settings(setup.settings.pebbles)
        , m_random(setup.seed)
    {
    }

    [[nodiscard]] RingState scene() const override
    {
        return ringOverFloor(m_shape, {0.0, startHeightOf(m_shape)});
    }

    bool direct(RingSimulation& simulation) override
    {
        RingState& state = simulation.state();
        const double now = simulation.tick() * simulation.slime().world.tickSeconds();
        const auto timeOf = [](int id) { return firstThrow + id / throwsASecond; };
        std::erase_if(state.pebbles, [&](const Pebble& pebble) {
            return now > timeOf(pebble.id) + lifeOfAPebble;
        });

        m_outlineBefore = state.outline();
        for (; m_thrown < m_settings.count && now >= timeOf(m_thrown); ++m_thrown) {
            state.pebbles.push_back(nextPebble());
        }
        m_pebblesBefore = state.pebbles;
        return m_thrown < m_settings.count || !state.pebbles.empty();
    }

    void observe(const RingSimulation& simulation) override
    {
        const RingState& state = simulation.state();
        const Polygon outline = state.outline();
        for (std::size_t index = 0; index < state.pebbles.size(); ++index) {
            const Pebble& pebble = state.pebbles[index];
            if (wasInsideOnTheWay(m_pebblesBefore[index].disc.position, pebble.disc.position,
                                  outline)) {
                m_leaks.insert(pebble.id);
                noteLeak(simulation);
            }
        }
    }

    [[nodiscard]] std::vector<Metric> metrics() const override
    {
        return {{"leaks", static_cast<double>(m_leaks.size())}};
    }

private:
    /// From just clear of the ring, anywhere above its middle, and aimed at anywhere near that.
    Pebble nextPebble()
    {
        const glm::dvec2 middle = meanOf(m_outlineBefore);
        double reach = 0.0;
        for (const glm::dvec2& corner : m_outlineBefore) {
            reach = std::max(reach, glm::distance(corner, middle));
        }
        const double angle = m_random.between(0.0, std::numbers::pi);
        const glm::dvec2 outward(std::cos(angle), std::sin(angle));
        const double distance =
            reach * m_random.between(1.5, 2.2) + m_shape.segmentRadius + m_settings.radius;
        glm::dvec2 start = middle + outward * distance;
        start.y = std::max(start.y, m_settings.radius);
        const glm::dvec2 aim = middle + rightOf(outward) * (reach * m_random.between(-0.7, 0.7));
        return {m_thrown,
                {start, glm::normalize(aim - start) * m_settings.speed},
                m_settings.radius,
                m_settings.mass};
    }

    /// A fast pebble can be in and out again within a tick, so its way is looked at in short steps.
    [[nodiscard]] bool wasInsideOnTheWay(const glm::dvec2& from, const glm::dvec2& to,
                                         const Polygon& outline) const
    {
        const double steps =
            std::clamp(std::ceil(2.0 * glm::distance(from, to) / m_shape.radius), 1.0, 100.0);
        Polygon between(outline.size());
        for (int step = 1; step <= static_cast<int>(steps); ++step) {
            const double fraction = step / steps;
            for (std::size_t index = 0; index < outline.size(); ++index) {
                between[index] = glm::mix(m_outlineBefore[index], outline[index], fraction);
            }
            if (encloses(between, glm::mix(from, to, fraction))) {
                return true;
            }
        }
        return false;
    }

    RingShape m_shape;
    PebbleSettings m_settings;
    Random m_random;
    int m_thrown = 0;
    Polygon m_outlineBefore;
    std::vector<Pebble> m_pebblesBefore;
    std::set<int> m_leaks; ///< Their ids.
};

} // namespace

std::unique_ptr<RingScenario> makeRingPebbles(const TrialSetup& setup)
{
    return std::make_unique<PebblesScenario>(setup);
}

} // namespace slimewright
