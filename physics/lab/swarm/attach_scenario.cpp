#include "physics/lab/swarm/swarm_scenario.h"

namespace slimewright {
namespace {

/// The point catches the resting slime, and the script lasts until the spheres have followed.
class AttachScenario final : public SwarmScenario {
public:
    explicit AttachScenario(const TrialSetup& setup)
        : m_heapRadius(setup.slime.swarm().spheres.heapRadius())
        , m_point(glm::dvec3(0.0, setup.settings.attach.height, -setup.settings.attach.ahead) *
                  m_heapRadius / (SwarmSpheres{}.heapRadius() * setup.slime.world().scale))
    {
    }

    [[nodiscard]] Level scene() const override
    {
        const Box wall{.size = {18.0 * m_heapRadius, m_point.y + 4.5 * m_heapRadius, 0.5},
                       .colour = {0x8f9bd6}};
        const double wallZ = m_point.z - 0.6 * m_heapRadius - 0.5 * wall.size.z;
        Level level = SwarmScenario::scene();
        level.objects.push_back({.id = "wall", .position = {0.0, 0.0, wallZ}, .shape = wall});
        level.objects.push_back({.id = "point", .position = m_point, .shape = AttachPoint{}});
        return level;
    }

    std::optional<Input> direct(LevelSimulation& simulation) override
    {
        if (m_arrivalTime == 0.0) {
            Level reaching = scene();
            reaching.objects.back().shape = AttachPoint{.radius = glm::length(m_point) + 1.0};
            simulation.setLevel(reaching);
        }
        if (m_hasArrived || m_arrivalTime >= metricKind("arrivalTime").limit) {
            return std::nullopt;
        }
        m_arrivalTime += simulation.slime().world.tickSeconds();
        return Input{};
    }

    void observe(const LevelSimulation& simulation, const SwarmMeasures& measures) override
    {
        const auto count = static_cast<std::size_t>(simulation.slime().spheres.count);
        m_hasArrived =
            m_hasArrived || 10 * simulation.spheresWithin(1.6 * m_heapRadius, m_point) >= 9 * count;
        m_sag = m_point.y - measures.centre.y;
        m_leashed.observe(simulation, measures);
    }

    [[nodiscard]] std::vector<Metric> metrics(const LevelSimulation& /*simulation*/) const override
    {
        return {waitedFor("arrivalTime", m_arrivalTime), {"sag", m_sag}, m_leashed.metric()};
    }

private:
    double m_heapRadius;
    glm::dvec3 m_point;
    double m_arrivalTime = 0.0;
    double m_sag = 0.0;
    bool m_hasArrived = false;
    LeashCount m_leashed;
};

} // namespace

std::unique_ptr<SwarmScenario> makeSwarmAttach(const TrialSetup& setup)
{
    return std::make_unique<AttachScenario>(setup);
}

} // namespace slimewright
