#include "physics/modes/stage/stage_simulation.h"

#include "model/field/overloaded.h"
#include "model/geometry/prefabs.h"
#include "model/project/slimes/body_traits.h"
#include "physics/bodies/contour/contour_body.h"
#include "physics/bodies/ring/ring_body.h"
#include "physics/modes/stage/hazards.h"
#include "physics/world/frame_hash.h"

#include <algorithm>

namespace slimewright {
namespace {

/// One that hangs from a ceiling begins with gravity flipped.
Spawn spawnAt(const LevelObject* object)
{
    return object != nullptr ? Spawn{placeOf(*object), upOf(*object).y < 0.0} : Spawn{};
}

/// The nearest place at which no crate, door or raised ground has taken the slime's room.
Spawn clearOf(const Surroundings& surroundings, const Spawn& spawn)
{
    constexpr double step = 0.1; // m
    constexpr int mostSteps = 60;
    const glm::dvec2 up(0.0, spawn.isFlipped ? -1.0 : 1.0);
    const auto isClear = [&](const glm::dvec2& foot) {
        const Extent room = Extent::between(foot + glm::dvec2(-0.5, 0.0) + 0.1 * up,
                                            foot + glm::dvec2(0.5, 0.0) + 0.5 * up);
        const auto isInRoom = [&](const Obstacle& block) {
            return touches(block.corners, rectangleBetween(room.low, room.high), 0.0);
        };
        return !surroundings.ground.isSolidAt(foot + step * up) &&
               !surroundings.ground.isSolidAt(foot + 0.5 * up) &&
               std::ranges::none_of(surroundings.blocks, isInRoom);
    };
    for (int steps = 0; steps <= mostSteps; ++steps) {
        for (const glm::dvec2& way : {up, glm::dvec2(-1.0, 0.0), glm::dvec2(1.0, 0.0)}) {
            if (const glm::dvec2 foot = spawn.foot + way * (step * steps); isClear(foot)) {
                return {foot + (steps > 0 && way == up ? step * up : glm::dvec2(0.0)),
                        spawn.isFlipped};
            }
        }
    }
    return spawn;
}

/// Well above all that the slime could be carried to, or jump to.
double ceilingOf(const StageSetup& setup)
{
    constexpr double headroom = 15.0; // m
    double top = extentOf(setup.stage).high.y;
    for (const LevelObject& object : setup.stage.objects) {
        if (isDevice<Platform>(object)) {
            top = std::max(top,
                           object.position.y + std::get<Platform>(deviceIn(object)->part).travel.y);
        }
    }
    return top + headroom + sideTraitsOf(setup.slime.kind()).movesOf(setup.slime).jumpHeight;
}

/// Whether a saved game remembers that it is on. A timer runs out, so it begins afresh.
bool isSavedSwitch(const LevelObject& object)
{
    const Device* device = deviceIn(object);
    return device != nullptr && device->isSwitch() && !device->is<Timer>();
}

bool haveOneGround(const Level& first, const Level& second)
{
    const auto groundOf = [](const Level& stage) {
        std::vector<LevelObject> parts;
        for (const LevelObject& object : stage.objects) {
            if (splineIn(object) != nullptr) {
                parts.push_back({.position = object.position,
                                 .rotation = object.rotation,
                                 .shape = object.shape});
            }
        }
        return parts;
    };
    return groundOf(first) == groundOf(second);
}

/// The world of an edited stage, in which each object that is the same keeps its state.
StageWorld carriedOver(const StageWorld& world, const Level& before, const Level& after,
                       StageWorld fresh)
{
    fresh.seconds = world.seconds;
    if (haveOneGround(before, after)) {
        fresh.ground = world.ground;
    }
    for (std::size_t index = 0; index < after.objects.size(); ++index) {
        const std::optional<std::size_t> old = before.indexOf(after.objects[index].id);
        if (old && before.objects[*old] == after.objects[index]) {
            fresh.devices[index] = world.devices[*old];
        }
    }
    return fresh;
}

} // namespace

StageSimulation::StageSimulation(StageSetup setup)
{
    adopt(std::move(setup));
    m_restart = {spawnAt(m_setup->stage.start()), worldOf(m_setup->stage)};
    m_designedGround = std::make_shared<const Ground>(m_restart.world.ground);
    respawn();
}

std::unique_ptr<SideBody> StageSimulation::makeBody(const Slime& slime, const Spawn& spawn,
                                                    const Surroundings& surroundings)
{
    using Made = std::unique_ptr<SideBody>;
    return slime.visit(Overloaded{
        [](const SwarmSlime& /*swarm*/) -> Made { return nullptr; },
        [&](const RingSlime& ring) -> Made {
            return std::make_unique<RingBody>(ring, spawn, surroundings);
        },
        [&](const ContourSlime& contour) -> Made {
            return std::make_unique<ContourBody>(contour, spawn, surroundings);
        },
    });
}

Input StageSimulation::usable(Input input)
{
    for (double* axis : {&input.moveX, &input.moveZ}) {
        *axis = std::isfinite(*axis) ? std::clamp(*axis, -1.0, 1.0) : 0.0;
    }
    return input;
}

Surroundings StageSimulation::surroundings() const
{
    Surroundings all = surroundingsOf(m_setup->stage, m_frame.world);
    all.colliders = m_ofGame.colliders().isEmpty() ? nullptr : &m_ofGame.colliders();
    all.holds = m_ofGame.holds();
    return all;
}

bool StageSimulation::hasFallenOut(const BodyPose& body) const
{
    // A game's colliders and holds may lead up to any height.
    const bool isAsDesigned = m_ofGame.colliders().isEmpty() && m_ofGame.holds().empty();
    const double top = m_setup->hasCeiling && isAsDesigned ? m_top : Level::farthest;
    return body.centre.y < m_setup->stage.fallHeight || body.centre.y > top;
}

void StageSimulation::adopt(StageSetup setup)
{
    m_setup = std::make_shared<const StageSetup>(StageSetup{expanded(setup.stage, {}),
                                                            clampedToRanges(std::move(setup.slime)),
                                                            setup.look, setup.hasCeiling});
    m_connections = connectionsOf(m_setup->stage);
    m_top = ceilingOf(*m_setup);
}

void StageSimulation::change(StageSetup setup)
{
    const StageSetup before = *m_setup;
    adopt(std::move(setup));
    const Level& stage = m_setup->stage;
    if (stage != before.stage) {
        const StageWorld fresh = worldOf(stage);
        if (!haveOneGround(before.stage, stage)) {
            m_designedGround = std::make_shared<const Ground>(fresh.ground);
        }
        m_frame.world = carriedOver(m_frame.world, before.stage, stage, fresh);
        m_restart.world = carriedOver(m_restart.world, before.stage, stage, fresh);
        const std::optional<std::size_t> checkpoint = stage.indexOf(m_restart.checkpoint);
        m_restart.spawn = checkpoint ? spawnAt(&stage.objects[*checkpoint])
                                     : m_ownStart.value_or(spawnAt(stage.start()));
    }
    if (m_setup->slime.kind() != before.slime.kind()) {
        respawn();
    } else if (m_setup->slime != before.slime) {
        m_body->retune(m_setup->slime);
        m_frame.body = m_body->pose();
    }
    keepTickRates();
}

void StageSimulation::startFrom(const Spawn& spawn)
{
    m_ownStart = m_restart.spawn = spawn;
    respawn();
}

void StageSimulation::respawn()
{
    m_frame.world = m_restart.world;
    const Surroundings surroundings = this->surroundings();
    const Spawn spawn = clearOf(surroundings, m_restart.spawn);
    m_body = makeBody(m_setup->slime, spawn, surroundings);
    m_frame.body = m_body->pose();
    m_frame.secondsDead.reset();
}

void StageSimulation::step(const Input& input)
{
    m_events.clear();
    ++m_frame.tick;
    if (input.paused) {
        return;
    }
    m_frame.seconds += tickSeconds();
    const glm::dvec2 firstCentre = m_frame.body.centre;
    const std::vector<Obstacle> blocks =
        m_others.empty() ? std::vector<Obstacle>() : surroundings().blocks;
    if (!m_frame.secondsDead) {
        play(m_frame.finishedAt ? Input{} : usable(input));
    } else if (*m_frame.secondsDead += tickSeconds();
               *m_frame.secondsDead >= StageFrame::dyingTime) {
        respawn();
        m_events.push_back({.type = PlayEvent::Type::Respawn});
    }
    if (!m_others.empty()) {
        playOthers(blocks, hasRespawn(m_events) ? m_frame.body.centre : firstCentre);
    }
    m_ofGame.colliders().endTick();
    m_wasRetryHeld = input.retry;
    for (PlayEvent& event : m_events) {
        event.tick = m_frame.tick;
    }
    const auto addToHash = [this](const BodyPose& pose) {
        for (const glm::dvec2& point : pose.outline) {
            m_hash = mixedWith(mixedWith(m_hash, point.x), point.y);
        }
    };
    addToHash(m_frame.body);
    std::ranges::for_each(m_frame.others, addToHash, &OtherBody::pose);
    for (const DeviceState& state : m_frame.world.devices) {
        m_hash = mixedWith(m_hash, state.shift.x + state.shift.y + (state.isOn ? 1.0 : 0.0));
    }
}

void StageSimulation::play(const Input& input)
{
    const Level& stage = m_setup->stage;
    StageWorld& world = m_frame.world;
    Surroundings surroundings = this->surroundings();
    const DeviceContext context{stage, world, surroundings, &m_frame.body, tickSeconds()};
    const auto stateOf = [&](const Obstacle& block) -> DeviceState& {
        return world.devices[static_cast<std::size_t>(block.name - 1)];
    };

    world.seconds += tickSeconds();
    driveMovers(context);
    for (Obstacle& block : surroundings.blocks) {
        block.velocity = stateOf(block).velocity;
        // A crate that has fallen out of the stage stays where it has got to.
        if (const double height = block.corners.front().y;
            height < stage.fallHeight - 20.0 || height > m_top) {
            block.mass = 0.0;
            block.velocity *= 0.0;
        }
    }

    m_body->step(input, surroundings, m_events);

    m_frame.body = m_body->pose();
    world.ground = surroundings.ground;
    for (const Obstacle& block : surroundings.blocks) {
        stateOf(block).velocity = block.velocity;
        stateOf(block).shift += block.velocity * tickSeconds();
    }
    workSwitches(context, m_setup->slime.world().gravity, m_events);
    followWires(stage, m_connections, world);
    const std::string cause = causeOfDeath(input, workHazards(context));
    if (m_frame.finishedAt) {
        return;
    }
    if (cause.empty()) {
        touchMarkers(context);
    } else {
        m_frame.secondsDead = 0.0;
        ++m_frame.deaths;
        if (isCrushedByGame(SlimeId::First, cause)) {
            m_events.push_back({.type = PlayEvent::Type::Crushed});
        }
        m_events.push_back({.type = PlayEvent::Type::Died, .subject = cause});
    }
}

std::string StageSimulation::causeOfDeath(const Input& input,
                                          std::optional<std::size_t> killer) const
{
    if (killer) {
        return m_setup->stage.objects[*killer].id;
    }
    if (hasFallenOut(m_frame.body)) {
        return "fall";
    }
    return std::string(input.retry && !m_wasRetryHeld ? "retry" : m_body->ruin());
}

void StageSimulation::touchMarkers(const DeviceContext& context)
{
    const std::vector<LevelObject>& objects = m_setup->stage.objects;
    const auto checkpoint = std::ranges::find_if(objects, [&](const LevelObject& object) {
        return isDevice<Checkpoint>(object) && context.isTouched(silhouetteOf(object));
    });
    if (checkpoint != objects.end() && checkpoint->id != m_restart.checkpoint) {
        markCheckpoint(*checkpoint);
        m_events.push_back({.type = PlayEvent::Type::Checkpoint, .subject = checkpoint->id});
    }
    const auto exit = std::ranges::find_if(objects, [&](const LevelObject& object) {
        return isDevice<Exit>(object) && encloses(silhouetteOf(object), m_frame.body.centre);
    });
    if (exit != objects.end()) {
        m_frame.finishedAt = m_frame.seconds;
        m_events.push_back({.type = PlayEvent::Type::ExitReached, .subject = exit->id});
    }
}

void StageSimulation::markCheckpoint(const LevelObject& checkpoint)
{
    for (std::size_t index = 0; index < m_setup->stage.objects.size(); ++index) {
        if (const LevelObject& object = m_setup->stage.objects[index];
            isDevice<Checkpoint>(object)) {
            m_frame.world.devices[index].isOn = &object == &checkpoint;
        }
    }
    m_restart = {spawnAt(&checkpoint), m_frame.world, checkpoint.id};
    m_restart.world.bullets.clear();
}

SavedGame StageSimulation::saved() const
{
    SavedGame saved{.position = {m_restart.spawn.foot, 0.0}, .checkpoint = m_restart.checkpoint};
    saved.start = m_setup->stage.start() != nullptr ? m_setup->stage.start()->id : "";
    for (std::size_t index = 0; index < m_setup->stage.objects.size(); ++index) {
        const LevelObject& object = m_setup->stage.objects[index];
        const DeviceState& state = m_restart.world.devices[index];
        if (isSavedSwitch(object) && state.isOn) {
            saved.switchedOn.push_back(object.id);
        } else if (isDevice<Crate>(object) && !saved.checkpoint.empty()) {
            saved.crates[object.id] = {state.shift, 0.0};
        }
    }
    Ground::Changes changes = m_restart.world.ground.changesSince(*m_designedGround);
    saved.dug = std::move(changes.dug);
    saved.raised = std::move(changes.raised);
    return saved;
}

void StageSimulation::resume(const SavedGame& saved)
{
    const Level& stage = m_setup->stage;
    const std::optional<std::size_t> checkpoint = stage.indexOf(saved.checkpoint);
    if (!checkpoint || !isDevice<Checkpoint>(stage.objects[*checkpoint])) {
        return;
    }
    for (std::size_t index = 0; index < stage.objects.size(); ++index) {
        const LevelObject& object = stage.objects[index];
        DeviceState& state = m_frame.world.devices[index];
        if (isSavedSwitch(object)) {
            state.isOn = std::ranges::count(saved.switchedOn, object.id) > 0;
        } else if (isDevice<Crate>(object) && saved.crates.contains(object.id)) {
            state.shift = saved.crates.at(object.id);
        }
    }
    if (!saved.dug.empty()) {
        m_frame.world.ground.dig(saved.dug);
    }
    if (!saved.raised.empty()) {
        m_frame.world.ground.raise(saved.raised);
    }
    followWires(stage, m_connections, m_frame.world);
    markCheckpoint(stage.objects[*checkpoint]);
    respawn();
}

std::string StageSimulation::hash() const
{
    return hashText(m_hash);
}

} // namespace slimewright
