#include "physics/world/collision_world.h"

#include "physics/world/public_vectors.h"

#include <algorithm>
#include <numbers>
#include <string_view>
#include <utility>

namespace slimewright {
namespace {

/// No object of a level can have such an id.
std::string nameOf(HoldId id)
{
    return "#" + std::to_string(static_cast<std::uint64_t>(id));
}

/// Where the id is or would go among a game's holds. They are sorted with the shorter ids first,
/// which for ids that count upward is the order in which they were added.
std::size_t placeAmong(std::span<const Hold> ofGame, std::string_view id)
{
    const auto keyOfHold = [](const Hold& hold) {
        return std::pair(hold.id.size(), std::string_view(hold.id));
    };
    return static_cast<std::size_t>(
        std::ranges::lower_bound(ofGame, std::pair(id.size(), id), {}, keyOfHold) - ofGame.begin());
}

} // namespace

CollisionWorld::CollisionWorld(std::vector<Solid> solids, std::vector<Hold> holds)
{
    setLevel(std::move(solids), std::move(holds));
}

void CollisionWorld::setLevel(std::vector<Solid> solids, std::vector<Hold> holds)
{
    std::vector<std::optional<Bounds>> boxes;
    boxes.reserve(solids.size());
    std::ranges::transform(solids, std::back_inserter(boxes), &Solid::bounds);

    std::vector<std::optional<Bounds>> holdBoxes;
    std::map<std::string, std::size_t> holdIndices;
    for (const Hold& hold : holds) {
        Bounds places = hold.path ? hold.path->bounds() : Bounds::around(hold.position);
        // A handle may have been moved to anywhere in its volume.
        for (const LevelObject& part : hold.volume.parts) {
            places = places.with(outlineOf(part).bounds());
        }
        holdIndices.try_emplace(hold.id, holdBoxes.size());
        holdBoxes.emplace_back(places.grownBy(hold.radius + 0.1));
    }
    m_level = std::make_shared<const LevelSolids>(LevelSolids{
        std::move(solids), BoundsTree(boxes), BoundsTree(holdBoxes), std::move(holdIndices)});

    const std::span<const Hold> ofGame =
        this->holds().subspan(std::exchange(m_levelHolds, holds.size()));
    holds.insert(holds.end(), ofGame.begin(), ofGame.end());
    m_holds = std::make_shared<std::vector<Hold>>(std::move(holds));
}

void CollisionWorld::findHolds(const Bounds& bounds, IndexList& found) const
{
    m_level->holdTree.find(bounds, found);
    for (std::size_t index = m_levelHolds; index < m_holds->size(); ++index) {
        found.push_back(static_cast<std::uint32_t>(index));
    }
}

const Hold* CollisionWorld::findHold(const std::string& id) const
{
    if (const auto ofLevel = m_level->holdIndices.find(id); ofLevel != m_level->holdIndices.end()) {
        return &holds()[ofLevel->second];
    }
    const std::span<const Hold> ofGame = holds().subspan(m_levelHolds);
    const std::size_t place = placeAmong(ofGame, id);
    return place < ofGame.size() && ofGame[place].id == id ? &ofGame[place] : nullptr;
}

std::vector<Hold>& CollisionWorld::editHolds()
{
    if (m_holds.use_count() > 1) {
        m_holds = std::make_shared<std::vector<Hold>>(*m_holds);
    }
    return *m_holds;
}

std::size_t CollisionWorld::indexOf(HoldId id) const
{
    return m_levelHolds + placeAmong(holds().subspan(m_levelHolds), nameOf(id));
}

HoldId CollisionWorld::addHold(const HoldSetup& setup)
{
    const HoldId id{++m_lastHold};
    const glm::dvec3 position = fromExact(setup.points.front());
    Spline spline{
        .points = {}, .isClosed = setup.isClosed, .radius = setup.radius, .speed = setup.speed};
    for (const Vector3d& point : setup.points) {
        spline.points.push_back({fromExact(point) - position});
    }
    const ObjectShape shape =
        setup.points.size() == 1 ? ObjectShape(AttachPoint{setup.radius}) : spline;
    editHolds().push_back(
        holdsOf({.objects = {{.id = nameOf(id), .position = position, .shape = shape}}}).front());
    return id;
}

const Hold* CollisionWorld::findHold(HoldId id) const
{
    return findHold(nameOf(id));
}

void CollisionWorld::moveHold(HoldId id, const glm::dvec3& position)
{
    Hold& hold = editHolds()[indexOf(id)];
    const glm::dvec3 shift = position - std::exchange(hold.position, position);
    if (hold.path) {
        hold.path = std::make_shared<const SplinePath>(hold.path->movedBy(shift));
    }
}

void CollisionWorld::removeHold(HoldId id)
{
    std::vector<Hold>& all = editHolds();
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(indexOf(id)));
}

void CollisionWorld::findSolids(const Bounds& bounds, SolidList& found, TickEnd when) const
{
    IndexList indices;
    m_level->tree.find(bounds, indices);
    found.clear();
    for (const std::uint32_t index : indices) {
        found.push_back(&m_level->solids[index]);
    }
    m_colliders.addSolids(bounds, when, found);
}

std::optional<SweepHit> CollisionWorld::sweepBall(const glm::dvec3& from,
                                                  const glm::dvec3& movement, double radius) const
{
    Bounds path = Bounds::around(from);
    path.include(from + movement);
    SolidList near;
    findSolids(path.grownBy(radius), near);
    return slimewright::sweepBall(near, from, movement, radius);
}

bool CollisionWorld::isBuried(const glm::dvec3& point) const
{
    constexpr double farthest = 2000.0; // m
    SolidList near;
    const auto seesABack = [&](const glm::dvec3& direction) {
        Bounds path = Bounds::around(point);
        path.include(point + farthest * direction);
        findSolids(path, near);
        double nearest = HUGE_VAL;
        bool isBack = false;
        for (const Solid* solid : near) {
            // What stands inside a hill is buried too, and hides nothing.
            const auto hit =
                solid->shape == Solid::Shape::Triangle
                    ? slimewright::sweepBall(*solid, point, farthest * direction, 0.001)
                    : std::nullopt;
            if (hit && hit->fraction < nearest) {
                const glm::dmat3& corners = solid->axes;
                nearest = hit->fraction;
                isBack = glm::dot(glm::cross(corners[1] - corners[0], corners[2] - corners[0]),
                                  direction) > 0.0;
            }
        }
        return isBack;
    };
    constexpr int looks = 24;
    const bool isCovered = seesABack(worldUp);
    for (int look = 0; isCovered && look < looks; ++look) {
        if (seesABack(directionOf(2.0 * std::numbers::pi * look / looks))) {
            return true;
        }
    }
    return false;
}

std::optional<SweepHit> sweepBall(const SolidList& solids, const glm::dvec3& from,
                                  const glm::dvec3& movement, double radius)
{
    std::optional<SweepHit> first;
    for (const Solid* solid : solids) {
        const std::optional<SweepHit> hit = sweepBall(*solid, from, movement, radius);
        if (hit && (!first || hit->fraction < first->fraction)) {
            first = hit;
        }
    }
    return first;
}

} // namespace slimewright
