#include "physics/lab/swarm/stretch.h"

#include "model/edit/naming.h"
#include "model/field/assignment.h"
#include "model/field/value_text.h"
#include "model/text/spelling.h"
#include "physics/lab/swarm/swarm_scenario.h"
#include "physics/session/session_setup.h"

#include <algorithm>

namespace slimewright {
namespace {

constexpr double leadIn = 1.5; // s

/// Whether the field bears on where the capsule goes.
bool isRule(const Field& field)
{
    return std::ranges::any_of(
        std::array{"world.", "capsule.", "move.", "jump.", "mantle.", "attach.", "climb."},
        [&](const char* group) { return field.key.starts_with(group); });
}

SwarmSlime withRulesOf(const SwarmSlime& rules, SwarmSlime slime)
{
    const Description<SwarmSlime>& description = describe(slime);
    for (std::size_t index = 0; index < description.fields().size(); ++index) {
        if (isRule(description.fields()[index])) {
            description.write(slime, index, description.read(rules, index));
        }
    }
    return slime;
}

std::string rulesTextOf(const SwarmSlime& slime)
{
    std::string text;
    const RecordView view = viewOf(slime);
    for (std::size_t index = 0; index < view.fields.size(); ++index) {
        if (isRule(view.fields[index])) {
            text += (text.empty() ? "" : " ") + view.fields[index].key + "=" +
                    formatValue(view.values[index]);
        }
    }
    return text;
}

/// The way to the stretch is played by the rules that it was recorded with, so that every trial
/// begins in the same place. From there the inputs go by time, and so suit any tick rate.
class StretchScenario final : public SwarmScenario {
public:
    explicit StretchScenario(const TrialSetup& setup)
        : m_stretch(setup.stretch)
        , m_seed(setup.seed)
        , m_stick(setup.settings.recorded.stick)
        , m_seconds(m_stretch->source.kept.from)
    {
    }

    [[nodiscard]] Level scene() const override { return m_stretch->source.level; }
    [[nodiscard]] glm::dvec3 heading() const override { return m_stretch->heading; }

    void prepare(LevelSimulation& simulation) const override
    {
        const SwarmSlime slime = simulation.slime();
        simulation = m_stretch->start;
        simulation.setSlime(withRulesOf(m_stretch->source.rules, slime));
        simulation.addSpheres(m_seed);
        while (std::cmp_less(simulation.tick(), tickAt(m_seconds))) {
            simulation.step(m_stretch->inputs[static_cast<std::size_t>(simulation.tick())]);
        }
        simulation.setSlime(slime);
    }

    std::optional<Input> direct(LevelSimulation& simulation) override
    {
        constexpr double longestFall = 5.0; // s
        const double now =
            std::exchange(m_seconds, m_seconds + simulation.slime().world.tickSeconds());
        if (tickAt(now) >= tickAt(m_stretch->end)) {
            const bool isFalling = simulation.capsule().state == SlimeState::Airborne &&
                                   now < m_stretch->end + longestFall;
            return isFalling ? std::optional(Input{}) : std::nullopt;
        }
        Input input = m_stretch->inputs[tickAt(now)];
        input.moveX *= m_stick;
        input.moveZ *= m_stick;
        return input;
    }

    void observe(const LevelSimulation& simulation, const SwarmMeasures& measures) override
    {
        const Capsule& capsule = simulation.capsule();
        const glm::dvec3 ahead = directionOr(horizontal(capsule.velocity), glm::dvec3(0.0));
        m_lag = std::max(m_lag, glm::dot(capsule.foot - measures.centre, ahead));
        m_airTime +=
            capsule.state == SlimeState::Airborne ? simulation.slime().world.tickSeconds() : 0.0;
        m_leashed.observe(simulation, measures);
    }

    [[nodiscard]] std::vector<Metric> metrics(const LevelSimulation& /*simulation*/) const override
    {
        return {{"lag", m_lag}, m_leashed.metric(), {"airTime", m_airTime}};
    }

private:
    [[nodiscard]] std::size_t tickAt(double seconds) const
    {
        return std::min(
            m_stretch->inputs.size(),
            static_cast<std::size_t>(seconds * m_stretch->source.replay.tickRate + 1e-3));
    }

    std::shared_ptr<const Stretch> m_stretch;
    std::uint64_t m_seed;
    double m_stick;
    double m_seconds; ///< Into the replay.
    double m_lag = 0.0;
    double m_airTime = 0.0;
    LeashCount m_leashed;
};

std::unique_ptr<SwarmScenario> makeSwarmStretch(const TrialSetup& setup)
{
    return std::make_unique<StretchScenario>(setup);
}

} // namespace

Result<std::shared_ptr<const Stretch>> stretchNamed(const Project& project, const std::string& key,
                                                    const std::shared_ptr<const Stretch>& known)
{
    const KeptScenario& kept = project.scenarios.at(key);
    const Result<> playable = requirePlayable(project, kept);
    const Replay* replay = playable ? &project.replays.at(kept.replay) : nullptr;
    Result<LevelSetup> setup =
        playable ? setUpLevel(project, replay->level, replay->slime, 1) : playable.error();
    const std::vector<std::string> rules =
        kept.rules.empty() ? std::vector<std::string>() : splitAt(' ', kept.rules);
    Result<SwarmSlime> recorded = setup ? withAssignments(setup->slime, rules) : setup.error();
    if (!recorded) {
        recorded.error().file = fileOf(AssetKind::Scenario, key);
        return recorded.error();
    }
    setup->slime = *recorded;
    setup->hasSpheres = false;
    Stretch::Source source{kept, *replay, setup->level, setup->meshes,
                           withRulesOf(setup->slime, {})};
    if (known && known->source == source) {
        return known;
    }

    auto stretch = std::make_shared<Stretch>(
        Stretch{std::move(source), replay->inputForEachTick(), LevelSimulation(*setup)});
    stretch->end =
        std::min(kept.to, static_cast<double>(stretch->inputs.size()) / replay->tickRate);
    const auto playTo = [&](LevelSimulation& simulation, double seconds) {
        while (simulation.tick() + 1 <= seconds * replay->tickRate) {
            simulation.step(stretch->inputs[static_cast<std::size_t>(simulation.tick())]);
        }
        return simulation.capsule().foot;
    };
    playTo(stretch->start, kept.from - leadIn);
    LevelSimulation ahead = stretch->start;
    const glm::dvec3 first = playTo(ahead, kept.from);
    stretch->heading =
        directionOr(horizontal(playTo(ahead, stretch->end) - first), {0.0, 0.0, -1.0});
    return stretch;
}

Result<Edit> keepScenario(const Project& project, const std::string& name, KeptScenario scenario)
{
    if (const Result<> playable = requirePlayable(project, scenario); !playable) {
        return playable.error();
    }
    const Result<SwarmSlime> slime = swarmNamed(project, project.replays.at(scenario.replay).slime);
    if (!slime) {
        return slime.error();
    }
    scenario.rules = rulesTextOf(clampedToRanges(*slime));
    const std::string key = asAssetKey(name);
    const bool isBuiltIn =
        std::ranges::count(scenariosOf(Body::Swarm), key, &ScenarioKind::key) > 0;
    return addAsset(project, {AssetKind::Scenario, isBuiltIn ? key + "-2" : key}, scenario);
}

const ScenarioKind& stretchScenario()
{
    static const ScenarioKind kind{"recorded",
                                   "A stretch of a replay, which the project keeps.",
                                   "recorded.stick",
                                   "lag",
                                   {"lag", "leashed", "airTime"},
                                   makeSwarmStretch};
    return kind;
}

} // namespace slimewright
