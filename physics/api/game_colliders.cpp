#include "physics/api/game_state.h"
#include "physics/world/public_vectors.h"

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>

namespace slimewright {

// The colliders and holds that a game adds.

namespace {

Error staleError(std::string_view noun)
{
    return {.cause = fmt::format("This game has no such {}. It may have been removed, or added "
                                 "after the snapshot that was restored.",
                                 noun),
            .code = Error::staleId};
}

Result<RigidPose> rigidPoseOf(const Pose& pose, bool isFlat)
{
    const glm::dvec3 position = fromExact(pose.position);
    if (const Result<> usable = requireWithinLevel("the position", position); !usable) {
        return usable.error();
    }
    const auto& [x, y, z, w] = pose.rotation;
    const double length = std::sqrt(x * x + y * y + z * z + w * w);
    if (!std::isfinite(length) || length < 1e-6) {
        return Error{.place = "the rotation",
                     .cause = fmt::format("({}, {}, {}, {}) is no rotation.", x, y, z, w),
                     .cure = "For none, give (0, 0, 0, 1).",
                     .code = Error::badArgument};
    }
    if (isFlat && std::abs(x) + std::abs(y) > 1e-6 * length) {
        return Error{.place = "the rotation",
                     .cause = "In a 2D world it must be about Z.",
                     .code = Error::badArgument};
    }
    const glm::dquat turn = glm::dquat(w, isFlat ? 0.0 : x, isFlat ? 0.0 : y, z) / length;
    return RigidPose{{position.x, position.y, isFlat ? 0.0 : position.z}, glm::mat3_cast(turn)};
}

Result<std::uint32_t> numberIn(const Result<OpenWorld*>& world, ColliderId collider)
{
    if (!world) {
        return world.error();
    }
    const std::optional<std::uint32_t> number =
        (*world)->collisionWorld().colliders().numberOf(collider);
    return number ? Result<std::uint32_t>(*number) : staleError("collider");
}

Result<> putCollider(const Result<OpenWorld*>& world, ColliderId collider, const Pose& pose,
                     bool isSwept)
{
    const Result<std::uint32_t> number = numberIn(world, collider);
    const Result<RigidPose> rigid = number ? rigidPoseOf(pose, (*world)->isFlat()) : number.error();
    if (!rigid) {
        return rigid.error();
    }
    (*world)->collisionWorld().colliders().move(*number, *rigid, isSwept);
    return {};
}

Result<OpenWorld*> withHold(const Result<OpenWorld*>& world, HoldId hold)
{
    return !world || (*world)->collisionWorld().findHold(hold) != nullptr ? world
                                                                          : staleError("hold");
}

glm::dvec3 placeIn(const OpenWorld& world, const Vector3d& point)
{
    return {point.x, point.y, world.isFlat() ? 0.0 : point.z};
}

Result<> requireUsable(const HoldSetup& setup)
{
    const auto bad = [](std::string cause) {
        return Error{.place = "the hold", .cause = std::move(cause), .code = Error::badArgument};
    };
    if (setup.points.empty() || setup.points.size() > HoldSetup::mostPoints) {
        return bad(fmt::format("It has {} points, and needs from 1 to {}.", setup.points.size(),
                               HoldSetup::mostPoints));
    }
    for (const auto& [name, number] : {std::pair("radius", setup.radius), {"speed", setup.speed}}) {
        if (!std::isfinite(number) || number < 0.01 || number > 100.0) {
            return bad(fmt::format("Its {} is {}, and must be from 0.01 to 100.", name, number));
        }
    }
    for (const Vector3d& point : setup.points) {
        if (Result<> usable = requireWithinLevel("a point of the hold", fromExact(point));
            !usable) {
            return usable;
        }
    }
    return {};
}

} // namespace

Result<OpenWorld*> Game::State::world()
{
    if (OpenWorld* open = session.openWorld()) {
        return open;
    }
    return Error{
        .cause = "A dungeon has no physical world, so it takes no colliders, slimes or parameters.",
        .code = Error::unsupported};
}

Result<OpenWorld*> Game::State::worldWith(SlimeId slime)
{
    const Result<OpenWorld*> open = world();
    return !open || (*open)->hasSlime(slime) ? open : staleError("slime");
}

Result<LevelSimulation*> Game::State::levelWith(SlimeId slime, std::string_view what)
{
    if (const Result<OpenWorld*> open = worldWith(slime); !open) {
        return open.error();
    }
    if (auto* level = session.as<LevelSimulation>()) {
        return level;
    }
    return Error{.cause = fmt::format("Only a 3D world has {}.", what), .code = Error::unsupported};
}

Result<ColliderId> Game::addCollider(const ColliderSetup& setup)
{
    constexpr std::uint32_t most = 1'000'000;
    const Result<OpenWorld*> world = m_state->world();
    const Result<RigidPose> pose =
        world ? rigidPoseOf(setup.pose, (*world)->isFlat()) : world.error();
    auto form = pose ? ColliderForm::of(setup.shape) : pose.error();
    if (!form) {
        return form.error();
    }
    if ((*form)->outline().empty() == (*world)->isFlat()) {
        return Error{.place = "the collider",
                     .cause = (*world)->isFlat() ? "A 2D world takes only circles and polygons."
                                                 : "Circles and polygons are for a 2D world.",
                     .code = Error::unsupported};
    }
    if ((*world)->collisionWorld().colliders().count() == most) {
        return Error{.cause = fmt::format("A world holds at most {} colliders.", most),
                     .code = Error::badArgument};
    }
    return (*world)->collisionWorld().colliders().add(std::move(*form), *pose, setup.isClimbable,
                                                      setup.userData);
}

Result<> Game::moveCollider(ColliderId collider, const Pose& pose)
{
    return putCollider(m_state->world(), collider, pose, true);
}

Result<> Game::placeCollider(ColliderId collider, const Pose& pose)
{
    return putCollider(m_state->world(), collider, pose, false);
}

Result<> Game::removeCollider(ColliderId collider)
{
    const Result<OpenWorld*> world = m_state->world();
    const Result<std::uint32_t> number = numberIn(world, collider);
    if (!number) {
        return number.error();
    }
    (*world)->collisionWorld().colliders().remove(*number);
    return {};
}

Result<HoldId> Game::addHold(const HoldSetup& setup)
{
    const Result<OpenWorld*> world = m_state->world();
    if (const Result<> usable = world ? requireUsable(setup) : world.error(); !usable) {
        return usable.error();
    }
    HoldSetup placed = setup;
    for (Vector3d& point : placed.points) {
        point = exactOf(placeIn(**world, point));
    }
    return (*world)->collisionWorld().addHold(placed);
}

Result<> Game::moveHold(HoldId hold, const Vector3d& position)
{
    const Result<OpenWorld*> world = withHold(m_state->world(), hold);
    Result<> usable =
        world ? requireWithinLevel("the position", fromExact(position)) : world.error();
    if (usable) {
        (*world)->moveHold(hold, placeIn(**world, position));
    }
    return usable;
}

Result<> Game::removeHold(HoldId hold)
{
    const Result<OpenWorld*> world = withHold(m_state->world(), hold);
    if (!world) {
        return world.error();
    }
    (*world)->collisionWorld().removeHold(hold);
    return {};
}

} // namespace slimewright
