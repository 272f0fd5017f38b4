#pragma once

#include "model/project/slimes/slime.h"
#include "model/shape/shape_look.h"
#include "physics/world/collision_world.h"

#include <slimewright/input.h>

namespace slimewright {

/// A slime as it is played: a ring has its rest outline, and a 2D slime its look.
struct DressedSlime {
    Slime slime;
    ShapeLook look;
};

/// What a game can do to a level or a stage: add colliders, holds and slimes, and handle each
/// slime.
///
/// Items, requests, devices and the camera answer to the first slime alone. All slimes have the
/// first one's tick rate. An id must be one that `hasSlime`, and a slime must have a body that
/// plays in this kind of world.
class OpenWorld {
public:
    virtual ~OpenWorld() = default;

    /// Whether it is a stage.
    [[nodiscard]] virtual bool isFlat() const = 0;
    [[nodiscard]] virtual CollisionWorld& collisionWorld() = 0;

    /// The hold must be there. It takes along any slime that clings to it.
    virtual void moveHold(HoldId id, const glm::dvec3& position) = 0;

    [[nodiscard]] virtual std::vector<SlimeId> slimeIds() const = 0;
    [[nodiscard]] virtual bool hasSlime(SlimeId id) const = 0;
    virtual SlimeId addSlime(const DressedSlime& slime, const glm::dvec3& foot,
                             std::uint64_t seed) = 0;

    /// These two are for any slime but the first. It goes on with an input until it has another.
    virtual void removeSlime(SlimeId id) = 0;
    virtual void holdInput(SlimeId id, const Input& input) = 0;

    /// It must keep its kind of body.
    virtual void retune(SlimeId id, const DressedSlime& slime) = 0;
    virtual void addVelocity(SlimeId id, const glm::dvec3& change) = 0;
    virtual void setVelocity(SlimeId id, const glm::dvec3& velocity) = 0;
    virtual void teleport(SlimeId id, const glm::dvec3& foot) = 0;

    [[nodiscard]] virtual Slime slimeOf(SlimeId id) const = 0;
    [[nodiscard]] virtual SlimeStatus statusOf(SlimeId id) const = 0;
    [[nodiscard]] virtual std::vector<SlimeContact> contactsOf(SlimeId id) const = 0;
    [[nodiscard]] virtual std::vector<SlimeSphere> spheresOf(SlimeId id) const = 0;

protected:
    OpenWorld() = default;
    OpenWorld(const OpenWorld&) = default;
    OpenWorld(OpenWorld&&) = default;
    OpenWorld& operator=(const OpenWorld&) = default;
    OpenWorld& operator=(OpenWorld&&) = default;
};

} // namespace slimewright
