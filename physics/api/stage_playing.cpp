#include "physics/api/playing.h"
#include "physics/api/public_points.h"
#include "physics/modes/level/frame_contents.h"
#include "physics/modes/quests/catalogue.h"
#include "physics/modes/stage/stage_simulation.h"
#include "physics/modes/stage/worn_shape.h"

namespace slimewright {
namespace {

Polygon reachOf(const LevelObject& object, const DeviceState& state,
                const Surroundings& surroundings)
{
    if (isDevice<SecurityCamera>(object)) {
        return state.isOn ? sightOf(object, state, surroundings) : Polygon();
    }
    return isDevice<Laser, Turret>(object) ? Polygon{muzzleOf(object), muzzleOf(object) + state.aim}
                                           : Polygon();
}

class StagePlaying final : public Playing {
public:
    explicit StagePlaying(const StageSetup& setup)
        : m_simulation(setup)
        , m_previousFrame(m_simulation.frame())
    {
    }

    void step(const Input& input) override
    {
        m_previousFrame = m_simulation.frame();
        m_simulation.step(input);
        if (m_simulation.frame().world.ground.patches() != m_previousFrame.world.ground.patches()) {
            ++m_groundVersion;
        }
    }

    void resume(const SavedGame& saved) override
    {
        m_simulation.resume(saved);
        m_previousFrame = m_simulation.frame();
    }

    [[nodiscard]] SavedGame saved() const override { return m_simulation.saved(); }
    [[nodiscard]] double tickSeconds() const override { return m_simulation.tickSeconds(); }
    [[nodiscard]] int ticks() const override { return m_simulation.tick(); }
    [[nodiscard]] std::string hash() const override { return m_simulation.hash(); }
    [[nodiscard]] Vector3 position() const override
    {
        return toPublic(glm::dvec3(m_simulation.frame().body.centre, 0.0));
    }
    [[nodiscard]] std::span<const PlayEvent> events() const override
    {
        return m_simulation.events();
    }
    [[nodiscard]] bool isStage() const override { return true; }

    [[nodiscard]] StageView stage(double blend) const override
    {
        const StageSetup& setup = m_simulation.setup();
        const StageFrame frame = interpolate(m_previousFrame, m_simulation.frame(), blend);
        const SeenBody body = seenBodyOf(frame.body, setup.look);
        StageView view{.slime = {publicOf(frame.secondsDead ? Polygon() : body.outline),
                                 {publicOf(body.eyes[0]), publicOf(body.eyes[1])},
                                 body.eyeRadius,
                                 setup.look.colour.rgb,
                                 frame.body.isFlipped},
                       .hasFinished = frame.finishedAt.has_value(),
                       .groundVersion = m_groundVersion};

        const Surroundings surroundings = surroundingsOf(setup.stage, frame.world);
        for (std::size_t index = 0; index < setup.stage.objects.size(); ++index) {
            const LevelObject& object = setup.stage.objects[index];
            const DeviceState& state = frame.world.devices[index];
            if (is<Device>(object)) {
                view.objects.push_back({object.id, kindOf(object).key, object.name,
                                        publicOf(shifted(silhouetteOf(object), state.shift)),
                                        state.isOn, state.level,
                                        publicOf(reachOf(object, state, surroundings))});
            }
        }
        for (const Bullet& bullet : frame.world.bullets) {
            view.bullets.push_back(publicOf(bullet.position));
        }
        return view;
    }

    [[nodiscard]] std::vector<StageGround> ground() const override
    {
        std::vector<StageGround> all;
        for (const auto& patch : m_simulation.frame().world.ground.patches()) {
            const Soil& soil = patch->soil;
            StageGround& ground = all.emplace_back(
                StageGround{{}, soil.colour.rgb, soil.topColour.rgb, soil.isSoft, soil.isBackdrop});
            for (const Polygon& outline : patch->region) {
                ground.outlines.push_back(publicOf(outline));
            }
        }
        return all;
    }

private:
    StageSimulation m_simulation;
    StageFrame m_previousFrame;
    int m_groundVersion = 1;
};

} // namespace

std::unique_ptr<Playing> playingOf(const StageSetup& setup)
{
    return std::make_unique<StagePlaying>(setup);
}

} // namespace slimewright
