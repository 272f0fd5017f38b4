#pragma once

#include "model/project/slimes/slime.h"
#include "model/project/slimes/slime_state.h"
#include "physics/bodies/side/body_pose.h"
#include "physics/world/play_event.h"
#include "physics/world/surroundings.h"

#include <slimewright/input.h>

namespace slimewright {

/// Where a slime is put: on the middle of its base.
struct Spawn {
    glm::dvec2 foot{0.0};
    bool isFlipped = false;
};

/// A ring or a contour slime, as a stage plays it.
class SideBody {
public:
    SideBody() = default;
    virtual ~SideBody() = default;
    SideBody& operator=(const SideBody&) = delete;

    /// The copy plays on exactly as this one would.
    [[nodiscard]] virtual std::unique_ptr<SideBody> copy() const = 0;

    /// Moves itself and the blocks on by a tick, and sets their loads. It may dig the ground. The
    /// events that it adds have no tick yet.
    virtual void step(const Input& input, Surroundings& surroundings, PlayEvents& events) = 0;

    /// Carries on from where it is. The slime must have the same kind of body, with values in
    /// range.
    virtual void retune(const Slime& slime) = 0;

    /// Of whatever it climbs or clings to. Its next step has the event.
    virtual void letGo() = 0;

    /// One that is thrown upward leaves the ground.
    virtual void addVelocity(const glm::dvec2& change) = 0;

    /// What `addVelocity` adds to. The pose's velocity is how it really moved.
    [[nodiscard]] virtual glm::dvec2 ownVelocity() const = 0;

    /// That of one point of its outline.
    [[nodiscard]] virtual glm::dvec2 velocityOf(std::size_t point) const = 0;

    /// Moves it as far that way as it fits.
    virtual void shove(const glm::dvec2& way, const Surroundings& surroundings) = 0;

    [[nodiscard]] virtual const BodyPose& pose() const = 0;
    [[nodiscard]] virtual double mass() const = 0; ///< kg

    /// "crush" or "collapse" once it cannot go on, and until then empty.
    [[nodiscard]] virtual std::string_view ruin() const = 0;

protected:
    SideBody(const SideBody&) = default;
};

} // namespace slimewright
