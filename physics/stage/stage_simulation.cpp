#include "physics/stage/stage_simulation.h"

#include "model/geometry/prefabs.h"
#include "physics/contour/contour_body.h"
#include "physics/ring/ring_body.h"
#include "physics/stage/hazards.h"
#include "physics/world/frame_hash.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright {
namespace {

/// One that hangs from a ceiling begins with gravity flipped.
Spawn spawnAt(const LevelObject* object)
{
    return object != nullptr ? Spawn{placeOf(*object), upOf(*object).y < 0.0} : Spawn{};
}

/// The world of an edited stage, in which each object that is the same keeps its state.
StageWorld carriedOver(const StageWorld& world, const Level& before, const Level& after,
                       StageWorld fresh)
{
    fresh.seconds = world.seconds;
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
    m_restart = {spawnAt(m_setup.stage.start()), worldOf(m_setup.stage)};
    respawn();
}

void StageSimulation::adopt(StageSetup setup)
{
    constexpr double headroom = 15.0; // m
    m_setup = {expanded(setup.stage, {}), clampedToRanges(std::move(setup.slime)), setup.look};
    m_connections = connectionsOf(m_setup.stage);
    m_top = extentOf(m_setup.stage).high.y + headroom;
}

void StageSimulation::change(StageSetup setup)
{
    const StageSetup before = m_setup;
    adopt(std::move(setup));
    const Level& stage = m_setup.stage;
    if (stage != before.stage) {
        const StageWorld fresh = worldOf(stage);
        m_frame.world = carriedOver(m_frame.world, before.stage, stage, fresh);
        m_restart.world = carriedOver(m_restart.world, before.stage, stage, fresh);
        const std::optional<std::size_t> checkpoint = stage.indexOf(m_restart.checkpoint);
        m_restart.spawn = spawnAt(checkpoint ? &stage.objects[*checkpoint] : stage.start());
    }
    if (m_setup.slime.kind() != before.slime.kind()) {
        respawn();
    } else if (m_setup.slime != before.slime) {
        m_body->retune(m_setup.slime);
        m_frame.body = m_body->pose();
    }
}

void StageSimulation::startFrom(const Spawn& spawn)
{
    m_restart.spawn = spawn;
    respawn();
}

void StageSimulation::respawn()
{
    m_frame.world = m_restart.world;
    const Surroundings surroundings = surroundingsOf(m_setup.stage, m_frame.world);
    if (m_setup.slime.kind() == Body::Ring) {
        m_body = std::make_unique<RingBody>(m_setup.slime.ring(), m_restart.spawn, surroundings);
    } else {
        m_body =
            std::make_unique<ContourBody>(m_setup.slime.contour(), m_restart.spawn, surroundings);
    }
    m_frame.body = m_body->pose();
    m_frame.secondsDead.reset();
}

void StageSimulation::step(const Input& input)
{
    m_events.clear();
    ++m_frame.tick;
    m_frame.seconds += tickSeconds();
    if (!m_frame.secondsDead) {
        if (!input.paused) {
            play(m_frame.finishedAt ? Input{} : input);
        }
    } else if (*m_frame.secondsDead += tickSeconds();
               *m_frame.secondsDead >= StageFrame::dyingTime) {
        respawn();
        m_events.push_back({.type = PlayEvent::Type::Respawn});
    }
    m_wasRetryHeld = input.retry;
    for (PlayEvent& event : m_events) {
        event.tick = m_frame.tick;
    }
    for (const glm::dvec2& point : m_frame.body.outline) {
        m_hash = mixedWith(mixedWith(m_hash, point.x), point.y);
    }
}

void StageSimulation::play(const Input& input)
{
    const Level& stage = m_setup.stage;
    StageWorld& world = m_frame.world;
    Surroundings surroundings = surroundingsOf(stage, world);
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
    workSwitches(context, m_setup.slime.world().gravity, m_events);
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
        m_events.push_back({.type = PlayEvent::Type::Died, .subject = cause});
    }
}

std::string StageSimulation::causeOfDeath(const Input& input,
                                          std::optional<std::size_t> killer) const
{
    const double height = m_frame.body.centre.y;
    if (killer) {
        return m_setup.stage.objects[*killer].id;
    }
    if (height < m_setup.stage.fallHeight || height > m_top) {
        return "fall";
    }
    return std::string(input.retry && !m_wasRetryHeld ? "retry" : m_body->ruin());
}

void StageSimulation::touchMarkers(const DeviceContext& context)
{
    const std::vector<LevelObject>& objects = m_setup.stage.objects;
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
    for (std::size_t index = 0; index < m_setup.stage.objects.size(); ++index) {
        if (const LevelObject& object = m_setup.stage.objects[index];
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
    for (std::size_t index = 0; index < m_setup.stage.objects.size(); ++index) {
        const LevelObject& object = m_setup.stage.objects[index];
        const DeviceState& state = m_restart.world.devices[index];
        if (isDevice<Button, WeightedButton, Lever>(object) && state.isOn) {
            saved.switchedOn.push_back(object.id);
        } else if (isDevice<Crate>(object) && !saved.checkpoint.empty()) {
            saved.crates[object.id] = {state.shift, 0.0};
        }
    }
    return saved;
}

void StageSimulation::resume(const SavedGame& saved)
{
    const Level& stage = m_setup.stage;
    const std::optional<std::size_t> checkpoint = stage.indexOf(saved.checkpoint);
    if (!checkpoint || !isDevice<Checkpoint>(stage.objects[*checkpoint])) {
        return;
    }
    for (std::size_t index = 0; index < stage.objects.size(); ++index) {
        const LevelObject& object = stage.objects[index];
        DeviceState& state = m_frame.world.devices[index];
        if (isDevice<Button, WeightedButton, Lever>(object)) {
            state.isOn = std::ranges::count(saved.switchedOn, object.id) > 0;
        } else if (isDevice<Crate>(object) && saved.crates.contains(object.id)) {
            state.shift = saved.crates.at(object.id);
        }
    }
    followWires(stage, m_connections, m_frame.world);
    markCheckpoint(stage.objects[*checkpoint]);
    respawn();
}

std::string StageSimulation::hash() const
{
    return fmt::format("{:016x}", m_hash);
}

} // namespace slimewright
