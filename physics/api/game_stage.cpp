#include "physics/api/game_state.h"
#include "physics/modes/stage/art/body_art.h"
#include "physics/modes/stage/stage_hud.h"
#include "physics/modes/stage/worn_shape.h"
#include "physics/world/public_vectors.h"

// What a Game shows of a stage.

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

StageSlime stageSlimeOf(const BodyPose& pose, const ShapeLook& look, bool isDead)
{
    const SeenBody body = seenBodyOf(pose, look);
    return {publicOf(isDead ? Polygon() : body.outline),
            {publicOf(body.eyes[0]), publicOf(body.eyes[1])},
            body.eyeRadius,
            look.colour.rgb,
            pose.isFlipped};
}

/// What `show` makes of the slime's pose, its look, and whether it is dead.
template <class Shown, class Show>
Result<Shown> withBody(const Session& session, SlimeId slime, double blend, const Show& show)
{
    const auto* stage = session.as<StageSimulation>();
    if (stage == nullptr) {
        return Error{.cause = "Only a 2D slime has an outline.", .code = Error::unsupported};
    }
    const BodyPose pose = session.stagePose(slime, blend);
    const OtherBody* other = otherIn(stage->frame(), slime);
    return other != nullptr
               ? show(pose, *other->look, false)
               : show(pose, stage->setup().look, stage->frame().secondsDead.has_value());
}

} // namespace

Result<StageSlime> Game::stageSlime(SlimeId slime, double blend) const
{
    if (const Result<OpenWorld*> world = m_state->worldWith(slime); !world) {
        return world.error();
    }
    return withBody<StageSlime>(m_state->session, slime, blend, stageSlimeOf);
}

Result<SlimePicture> Game::slimePicture(SlimeId slime, double pixelsPerMetre, double blend) const
{
    if (const Result<OpenWorld*> world = m_state->worldWith(slime); !world) {
        return world.error();
    }
    return withBody<SlimePicture>(m_state->session, slime, blend,
                                  [&](const BodyPose& pose, const ShapeLook& look, bool isDead) {
                                      SlimePicture picture{.centre = publicOf(pose.centre)};
                                      if (!isDead) {
                                          drawBody(Sketch(picture.drawing),
                                                   {pose.centre, pixelsPerMetre}, pose, look,
                                                   seconds());
                                      }
                                      return picture;
                                  });
}

StageView Game::stage(double blend) const
{
    const auto* stage = m_state->session.as<StageSimulation>();
    if (stage == nullptr) {
        return {};
    }
    const StageSetup& setup = stage->setup();
    const auto frame = std::get<StageFrame>(m_state->session.frame(blend));
    StageView view{.slime = stageSlimeOf(frame.body, setup.look, frame.secondsDead.has_value()),
                   .hasFinished = frame.finishedAt.has_value(),
                   .groundVersion = levelVersion()};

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

std::vector<StageGround> Game::ground() const
{
    const auto* stage = m_state->session.as<StageSimulation>();
    if (stage == nullptr) {
        return {};
    }
    std::vector<StageGround> all;
    for (const auto& patch : stage->frame().world.ground.patches()) {
        const Soil& soil = patch->soil;
        StageGround& ground = all.emplace_back(
            StageGround{{}, soil.colour.rgb, soil.topColour.rgb, soil.isSoft, soil.isBackdrop});
        for (const Polygon& outline : patch->region.whole()) {
            ground.outlines.push_back(publicOf(outline));
        }
    }
    return all;
}

StageHud Game::stageHud() const
{
    const auto* stage = m_state->session.as<StageSimulation>();
    return stage != nullptr ? hudOf(stage->setup(), stage->frame()) : StageHud();
}

std::optional<Finish> Game::finish() const
{
    return stageHud().finish;
}

} // namespace slimewright
