#include "physics/reach/bound/take_offs.h"

#include "physics/bodies/capsule/capsule_mover.h"

#include <algorithm>

namespace slimewright::reach {
namespace {

// What makes the limits generous. They cover a tick's rounding, what slipping round a corner adds
// to the speed, and the tolerance with which one flight stands in for another.
constexpr double extraSpeed = 1.02;
constexpr double extraHeight = 0.03;  // m
constexpr double extraDistance = 0.1; // m

constexpr std::size_t mostFlightsFromARail = 200;

void addTakeOffs(std::vector<TakeOff>& takeOffs, const Course& course, const LevelObject& volume,
                 double speed)
{
    constexpr double mostSteps = 100.0;
    const Solid box = outlineOf(volume);
    const auto* sphere = std::get_if<VolumeSphere>(&volume.shape);
    const Solid core =
        sphere != nullptr ? Solid{.centre = volume.position, .halfSize = glm::dvec3(0.0)} : box;
    const Bounds bounds = box.bounds();
    const double step = std::max(0.1, std::max(bounds.size().x, bounds.size().z) / mostSteps);
    const glm::ivec2 steps(glm::ceil(planOf(bounds.size()) / step) + 1.0);
    for (int index = 0; index < steps.x * steps.y; ++index) {
        const Square patch{planOf(bounds.low) + glm::dvec2(index % steps.x, index / steps.x) * step,
                           0.5 * step};
        const double margin = patch.halfDiagonal() + (sphere != nullptr ? sphere->radius : 0.0);
        const std::optional<Crossing> inside = crossingOf(core, patch.centre, margin);
        if (!inside) {
            continue;
        }
        const double low = inside->low - course.middle().y;
        const double high = std::min(inside->high, bounds.high.y) - course.middle().y;
        for (const std::size_t room :
             course.space.roomsIn(course.space.tree().columnAt(patch.centre))) {
            if (const Room& own = course.space.rooms()[room]; own.low <= high && own.high >= low) {
                takeOffs.push_back(
                    {room, jumpFrom(course, patch, std::min(high, own.high), speed)});
            }
        }
    }
}

} // namespace

Flight jumpFrom(const Course& course, const Square& square, double height, double ownSpeed)
{
    const Abilities& abilities = course.abilities;
    const double gravity = course.slime().capsuleGravity();
    const double rising = std::max(ownSpeed, abilities.launchSpeed);
    const double speed = extraSpeed * std::max(ownSpeed, abilities.topSpeed);
    const double lift = 0.5 * (rising * rising - std::pow(abilities.launchSpeed, 2.0)) / gravity;
    return {.curve = &abilities.jump,
            .from = square,
            .height = height + lift + extraHeight,
            .headStart = extraDistance + speed * (rising - abilities.launchSpeed) / gravity,
            .speed = speed};
}

TakeOff takeOffFromStart(const Course& course)
{
    const Capsule& capsule = course.start.capsule();
    Flight flight = jumpFrom(course, {planOf(capsule.foot), 0.0}, capsule.foot.y);
    flight.curve = capsule.isOnGround ? flight.curve : &course.abilities.fall;
    return {course.space.roomAt(capsule.foot), flight};
}

TakeOff takeOffFrom(const Course& course, const Footing& footing)
{
    const double stepOverJump =
        std::max(0.0, course.slime().capsule.stepHeight - course.abilities.jump.apex());
    const double ownSpeed = footing.kind == Footing::Kind::Climb ? course.slime().climb.speed : 0.0;
    return {footing.room, jumpFrom(course, course.space.squareOf(footing.room),
                                   footing.high + stepOverJump, ownSpeed)};
}

std::vector<TakeOff> takeOffsFrom(const Course& course, const Hold& hold)
{
    const SwarmSlime& slime = course.slime();
    const bool isPoint = hold.kind == Hold::Kind::Point;
    const double lean = isPoint && slime.lean.speed > 0.0 ? hold.radius : 0.0;
    const CapsuleMover mover(course.world(), slime.capsule);
    std::vector<glm::dvec3> feet = placesOn(hold, splineSpacing);
    for (glm::dvec3& foot : feet) {
        // A wall across a rail stops the capsule, and this generously takes it that none does.
        foot = mover.nearestRoom(foot - course.middle());
    }
    std::vector<TakeOff> takeOffs;
    // On a long rail, one flight stands for those of a whole stretch.
    const std::size_t stride = 1 + feet.size() / mostFlightsFromARail;
    for (std::size_t first = 0; first < feet.size(); first += stride) {
        const auto stretch = std::span(feet).subspan(first, std::min(stride, feet.size() - first));
        Bounds bounds = Bounds::around(stretch.front());
        for (const glm::dvec3& foot : stretch) {
            bounds.include(foot);
        }
        const Square square{planOf(bounds.centre()),
                            0.5 * std::max(bounds.size().x, bounds.size().z)};
        Flight flight =
            jumpFrom(course, square, bounds.high.y + lean, isPoint ? slime.lean.speed : hold.speed);
        flight.headStart += lean;
        for (const glm::dvec3& foot : stretch) {
            takeOffs.push_back({course.space.roomAt(foot), flight});
        }
    }
    for (const LevelObject& part : hold.volume.parts) {
        addTakeOffs(takeOffs, course, part, hold.speed);
    }
    return takeOffs;
}

TakeOff slideFrom(const Course& course, const Footing& steep, double height)
{
    Flight slide = jumpFrom(course, course.space.squareOf(steep.room), 0.0);
    slide.curve = &course.abilities.fall;
    slide.height = slide.ceiling = height;
    return {steep.room, slide};
}

} // namespace slimewright::reach
