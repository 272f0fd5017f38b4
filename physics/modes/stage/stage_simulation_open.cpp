#include "model/project/slimes/contour_slime.h"
#include "model/project/slimes/ring_slime.h"
#include "model/project/slimes/swarm_slime.h"
#include "physics/modes/stage/stage_simulation.h"
#include "physics/world/public_vectors.h"

#include <algorithm>

namespace slimewright {

// What a game can do to a stage: its own slimes, and the handling of each.

namespace {

Slime atTickRate(Slime slime, int tickRate)
{
    std::visit([&](auto& own) { (*own).world.tickRate = tickRate; }, slime.body);
    return clampedToRanges(std::move(slime));
}

Extent skinExtentOf(const BodyPose& pose)
{
    return extentOf(pose.outline).grownBy(pose.skin);
}

} // namespace

std::vector<SlimeId> StageSimulation::slimeIds() const
{
    std::vector<SlimeId> ids = {SlimeId::First};
    std::ranges::transform(m_others, std::back_inserter(ids), &Other::id);
    return ids;
}

bool StageSimulation::hasSlime(SlimeId id) const
{
    return id == SlimeId::First || std::ranges::binary_search(m_others, id, {}, &Other::id);
}

StageSimulation::Other& StageSimulation::other(SlimeId id)
{
    return *std::ranges::lower_bound(m_others, id, {}, &Other::id);
}

const SideBody& StageSimulation::body(SlimeId id) const
{
    return id == SlimeId::First ? *m_body
                                : *std::ranges::lower_bound(m_others, id, {}, &Other::id)->body;
}

SideBody& StageSimulation::editBody(SlimeId id)
{
    return id == SlimeId::First ? *m_body : *other(id).body;
}

SlimeId StageSimulation::addSlime(const DressedSlime& slime, const glm::dvec3& foot,
                                  std::uint64_t /*seed*/)
{
    const auto own = std::make_shared<const DressedSlime>(
        DressedSlime{atTickRate(slime.slime, setup().slime.world().tickRate), slime.look});
    const Spawn start{foot};
    m_others.push_back(
        {SlimeId{++m_lastSlime}, own, makeBody(own->slime, start, surroundings()), start});
    m_frame.others.push_back({m_others.back().id});
    takePose(m_others.back().id);
    return m_others.back().id;
}

void StageSimulation::removeSlime(SlimeId id)
{
    std::erase_if(m_others, [id](const Other& each) { return each.id == id; });
    std::erase_if(m_frame.others, [id](const OtherBody& each) { return each.id == id; });
}

void StageSimulation::holdInput(SlimeId id, const Input& input)
{
    other(id).input = usable(input);
}

void StageSimulation::retune(SlimeId id, const DressedSlime& slime)
{
    if (id == SlimeId::First) {
        change({setup().stage, slime.slime, slime.look, setup().hasCeiling});
        return;
    }
    Other& own = other(id);
    own.slime = std::make_shared<const DressedSlime>(
        DressedSlime{atTickRate(slime.slime, setup().slime.world().tickRate), slime.look});
    own.body->retune(own.slime->slime);
    takePose(id);
}

void StageSimulation::keepTickRates()
{
    for (const Other& each : m_others) {
        if (each.slime->slime.world().tickRate != setup().slime.world().tickRate) {
            retune(each.id, DressedSlime(*each.slime));
        }
    }
}

void StageSimulation::addVelocity(SlimeId id, const glm::dvec3& change)
{
    setVelocity(id, glm::dvec3(body(id).ownVelocity(), 0.0) + change);
}

void StageSimulation::setVelocity(SlimeId id, const glm::dvec3& velocity)
{
    constexpr double fastest = 80.0; // m/s
    editBody(id).letGo();
    editBody(id).addVelocity(glm::dvec2(limitLength({velocity.x, velocity.y, 0.0}, fastest)) -
                             body(id).ownVelocity());
    takePose(id);
}

void StageSimulation::teleport(SlimeId id, const glm::dvec3& foot)
{
    (id == SlimeId::First ? m_body : other(id).body) =
        makeBody(slimeOf(id), {foot, body(id).pose().isFlipped}, surroundings());
    if (id == SlimeId::First) {
        m_frame.secondsDead.reset();
    }
    takePose(id);
}

Slime StageSimulation::slimeOf(SlimeId id) const
{
    return id == SlimeId::First
               ? setup().slime
               : std::ranges::lower_bound(m_others, id, {}, &Other::id)->slime->slime;
}

SlimeStatus StageSimulation::statusOf(SlimeId id) const
{
    const BodyPose& pose = body(id).pose();
    const Extent extent = skinExtentOf(pose);
    return {.position = {pose.centre.x, pose.isFlipped ? extent.high.y : extent.low.y},
            .centre = {pose.centre.x, pose.centre.y},
            .velocity = {pose.velocity.x, pose.velocity.y},
            .state = pose.state,
            .isOnGround = pose.state == SlimeState::Idle || pose.state == SlimeState::Moving,
            .mass = body(id).mass(),
            .radius = 0.5 * extent.size().x};
}

std::vector<SlimeContact> StageSimulation::contactsOf(SlimeId id) const
{
    constexpr double slack = 0.02; // m
    const BodyPose& pose = body(id).pose();
    const std::vector<Edge> edges = surroundings().edgesNear(skinExtentOf(pose).grownBy(slack));
    std::vector<SlimeContact> all;
    for (const glm::dvec2& point : pose.outline) {
        // A disc in a corner, or between two slabs, touches more than one edge.
        const std::size_t first = all.size();
        for (const Edge& edge : edges) {
            const glm::dvec2 nearest = nearestOf({&edge, 1}, point).point;
            const auto isAtNearest = [&](const SlimeContact& found) {
                return glm::dvec2(fromExact(found.position)) == nearest;
            };
            if (glm::distance(nearest, point) < pose.skin + slack &&
                std::ranges::none_of(std::span(all).subspan(first), isAtNearest)) {
                all.push_back(m_ofGame.colliders().contactWith(
                    Edge::colliderOf(edge.block), {nearest, 0.0}, {edge.normal(), 0.0}));
            }
        }
    }
    return all;
}

std::vector<SlimeSphere> StageSimulation::spheresOf(SlimeId id) const
{
    const BodyPose& pose = body(id).pose();
    std::vector<SlimeSphere> all;
    all.reserve(pose.outline.size());
    for (const glm::dvec2& point : pose.outline) {
        const glm::dvec2 velocity = body(id).velocityOf(all.size());
        all.push_back({{point.x, point.y}, {velocity.x, velocity.y}, pose.skin});
    }
    return all;
}

/// A ring that is pressed slowly goes flat before anything gets inside it.
bool StageSimulation::isCrushedByGame(SlimeId id, std::string_view causeOfDeath) const
{
    if (m_ofGame.colliders().isEmpty() || causeOfDeath != "collapse") {
        return !m_ofGame.colliders().isEmpty() && causeOfDeath == "crush";
    }
    const std::vector<SlimeContact> contacts = contactsOf(id);
    return std::ranges::any_of(contacts, [&](const SlimeContact& one) {
        return std::ranges::any_of(contacts, [&](const SlimeContact& other) {
            return glm::dot(fromExact(one.normal), fromExact(other.normal)) < -0.5;
        });
    });
}

/// `blocks` are as they were before the first slime moved them.
void StageSimulation::playOthers(const std::vector<Obstacle>& blocks, const glm::dvec2& firstCentre)
{
    const Surroundings after = surroundings();
    std::vector<glm::dvec2> before = {firstCentre};
    for (Other& each : m_others) {
        Surroundings own{m_frame.world.ground, blocks, after.colliders, after.holds};
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            own.blocks[index].mass = 0.0;
            own.blocks[index].velocity =
                (after.blocks[index].corners[0] - blocks[index].corners[0]) / tickSeconds();
        }
        if (hasRespawn(m_events)) {
            own.blocks = after.blocks;
            std::ranges::for_each(own.blocks, [](Obstacle& block) {
                block = {.corners = block.corners, .name = block.name};
            });
        }
        const std::size_t firstEvent = m_events.size();
        before.push_back(each.body->pose().centre);
        each.body->step(each.input, own, m_events);
        m_frame.world.ground = own.ground;

        const std::string cause(hasFallenOut(each.body->pose()) ? "fall" : each.body->ruin());
        if (isCrushedByGame(each.id, cause)) {
            m_events.push_back({.type = PlayEvent::Type::Crushed});
        }
        if (!cause.empty()) {
            m_events.push_back({.type = PlayEvent::Type::Died, .subject = cause});
            m_events.push_back({.type = PlayEvent::Type::Respawn});
            each.body = makeBody(each.slime->slime, each.start, after);
            before.back() = each.body->pose().centre;
        }
        for (PlayEvent& event : std::span(m_events).subspan(firstEvent)) {
            event.slime = each.id;
        }
    }
    keepApart(before);
    for (const SlimeId id : slimeIds()) {
        takePose(id);
    }
}

void StageSimulation::keepApart(const std::vector<glm::dvec2>& before)
{
    const std::vector<SlimeId> ids = slimeIds();
    const std::size_t first = m_frame.secondsDead ? 1 : 0;
    Crowd crowd;
    for (std::size_t index = first; index < ids.size(); ++index) {
        const SideBody& own = body(ids[index]);
        const glm::dvec2 half = 0.5 * skinExtentOf(own.pose()).size();
        crowd.members.push_back({{before[index], 0.0},
                                 {own.pose().centre, 0.0},
                                 {own.ownVelocity(), 0.0},
                                 half.x,
                                 half.y,
                                 1.0 / own.mass()});
    }
    const Surroundings around = surroundings();
    crowd.separate(true, tickSeconds(), [&](std::size_t member, const glm::dvec3& way) {
        SideBody& own = editBody(ids[first + member]);
        const glm::dvec2 from = own.pose().centre;
        own.shove(way, around);
        return glm::dvec3(own.pose().centre - from, 0.0);
    });
    for (std::size_t member = 0; member < crowd.members.size(); ++member) {
        SideBody& own = editBody(ids[first + member]);
        if (const glm::dvec2 change =
                glm::dvec2(crowd.members[member].velocity) - own.ownVelocity();
            change != glm::dvec2(0.0)) {
            own.addVelocity(change);
        }
    }
}

void StageSimulation::takePose(SlimeId id)
{
    if (id == SlimeId::First) {
        m_frame.body = m_body->pose();
        return;
    }
    const Other& own = other(id);
    OtherBody& shown = *std::ranges::lower_bound(m_frame.others, id, {}, &OtherBody::id);
    shown.pose = own.body->pose();
    shown.look = {own.slime, &own.slime->look};
}

} // namespace slimewright
