#include "physics/reach/route/manoeuvre.h"

#include <algorithm>

namespace slimewright::reach {
namespace {

constexpr double longestFlight = 30.0; // s
constexpr double closeEnough = 0.02;   // m

int ticksIn(double seconds, const SwarmSlime& slime)
{
    return static_cast<int>(std::ceil(seconds * slime.world.tickRate));
}

double topSpeedOf(const SwarmSlime& slime)
{
    return std::max(slime.move.walkSpeed, slime.move.surgeSpeed);
}

/// Rounded, so that a stored replay is short and holds just what was played.
Input inputOf(const glm::dvec3& steering)
{
    const auto rounded = [](double axis) { return std::round(1000.0 * axis) / 1000.0 + 0.0; };
    return {.moveX = rounded(steering.x), .moveZ = rounded(steering.z)};
}

Input inputFor(const glm::dvec3& velocity, const SwarmSlime& slime, bool isCharging = false)
{
    const double unhurried = isCharging ? slime.move.chargingSpeed : slime.move.walkSpeed;
    const bool surges = glm::length(velocity) > unhurried && slime.move.surgeSpeed > unhurried;
    Input input = inputOf(
        limitLength(velocity / std::max(1e-9, surges ? slime.move.surgeSpeed : unhurried), 1.0));
    input.surge = surges;
    input.jump = isCharging;
    return input;
}

/// The fastest from which it can still stop in that distance.
double brakingSpeed(double distance, double acceleration, const SwarmSlime& slime)
{
    return std::min(std::sqrt(1.3 * acceleration * distance),
                    0.4 * distance * slime.world.tickRate);
}

/// Tells when the capsule has stopped getting anywhere.
class StallWatch {
public:
    explicit StallWatch(const Pilot& pilot, double patience = 0.0)
        : m_last(pilot.capsule().foot)
        , m_period(ticksIn(0.4 + patience, pilot.slime()))
    {
    }

    bool hasStalled(const Capsule& capsule)
    {
        if (++m_ticks % m_period != 0) {
            return false;
        }
        return glm::distance(std::exchange(m_last, capsule.foot), capsule.foot) < 0.01;
    }

private:
    glm::dvec3 m_last;
    int m_period;
    int m_ticks = 0;
};

/// It slows to come down on the aim, unless it needs its speed to get there at all.
Input flightInput(const Capsule& capsule, const SwarmSlime& slime, const Leap& leap)
{
    const glm::dvec3 offset = horizontal(leap.aim - capsule.foot);
    const double above = capsule.foot.y - leap.aim.y;
    const double rising = capsule.wantedVelocity.y;
    const double gravity = slime.capsuleGravity();
    if (leap.risesFirst && above < -slime.mantle.highest && rising > 0.2 * gravity) {
        return {};
    }
    const double square = rising * rising + 2.0 * gravity * above;
    const double secondsLeft = square > 0.0 ? (rising + std::sqrt(square)) / gravity : 0.0;
    const double distance = glm::length(offset);
    const double control = slime.move.acceleration * slime.move.airControl;
    const double speed = std::max(
        {brakingSpeed(distance, control, slime), distance / std::max(secondsLeft, 0.05), 0.02});
    return inputFor(directionOr(offset, {}) * std::min(speed, topSpeedOf(slime)), slime);
}

bool isInAir(const Capsule& capsule)
{
    return !capsule.isOnGround && !capsule.grip;
}

template <class Steer>
bool fly(Pilot& pilot, const Steer& steer)
{
    for (int tick = ticksIn(longestFlight, pilot.slime()); isInAir(pilot.capsule()); --tick) {
        if (tick == 0 || !pilot.step(steer())) {
            return false;
        }
    }
    return true;
}

bool charge(Pilot& pilot, const Leap& leap)
{
    const SwarmSlime& slime = pilot.slime();
    const int charging =
        std::max(1, ticksIn(leap.charge.value_or(0.0) * slime.jump.chargeTime, slime));
    const int leaning = ticksIn(leap.lean, slime);
    const int waiting = leaning > 0 ? leaning + ticksIn(slime.lean.settleTime, slime) : 0;
    const glm::dvec3 normal = pilot.capsule().grip.value_or(Grip{}).normal;
    const glm::dvec3 offset = leap.aim - pilot.capsule().foot;
    // On a wall, toward it is up.
    const glm::dvec3 lean =
        directionOr(directionOr(horizontal(offset - normal * glm::dot(offset, normal)), {}) *
                            glm::length(horizontal(offset)) -
                        horizontal(normal) * std::max(0.0, offset.y),
                    {});
    for (int left = std::max(charging, waiting); left > 0; --left) {
        Input input = left <= leaning ? inputOf(lean) : Input{};
        input.jump = left <= charging;
        if (!pilot.step(input) || isInAir(pilot.capsule())) {
            return false;
        }
    }
    return true;
}

/// With the button held, until the moment to let go of it.
bool runUp(Pilot& pilot, const Leap& leap, const Leap::RunUp& run)
{
    const SwarmSlime& slime = pilot.slime();
    const glm::dvec3 direction = directionOr(horizontal(leap.aim - run.start), {});
    StallWatch watch(pilot);
    // Along a wall that is all but across its way, it would creep for minutes.
    int ticksLeft = ticksIn(2.0 + 2.0 * glm::distance(run.start, run.edge) / run.speed, slime);
    for (int ticksInAir = 0;; --ticksLeft) {
        const Capsule& capsule = pilot.capsule();
        const double toEdge = glm::dot(run.edge - capsule.foot, direction);
        const double stride = glm::length(capsule.velocity) * slime.world.tickSeconds();
        ticksInAir += capsule.isOnGround ? 0 : 1;
        if (ticksInAir >= std::max(1, run.lateTicks) || (run.lateTicks == 0 && toEdge < stride)) {
            return true;
        }
        if (ticksLeft == 0 || capsule.grip || toEdge < -3.0 || watch.hasStalled(capsule) ||
            !pilot.step(inputFor(direction * run.speed, slime, true))) {
            return false;
        }
    }
}

bool walkOff(Pilot& pilot, const glm::dvec3& aim)
{
    const SwarmSlime& slime = pilot.slime();
    StallWatch watch(pilot);
    while (pilot.capsule().isOnGround) {
        const glm::dvec3 offset = horizontal(aim - pilot.capsule().foot);
        const double speed =
            std::min(slime.move.walkSpeed,
                     brakingSpeed(glm::length(offset), slime.move.acceleration, slime));
        if (glm::length(offset) < closeEnough || watch.hasStalled(pilot.capsule()) ||
            !pilot.step(inputFor(glm::normalize(offset) * speed, slime))) {
            return false;
        }
    }
    return true;
}

bool performOne(Pilot& pilot, const Leap& leap)
{
    const auto steer = [&] { return flightInput(pilot.capsule(), pilot.slime(), leap); };
    if (!leap.charge) {
        return walkOff(pilot, leap.aim) && fly(pilot, steer);
    }
    if (leap.runUp && !walkTo(pilot, leap.runUp->start)) {
        return false;
    }
    if (!charge(pilot, leap) || (leap.runUp && !runUp(pilot, leap, *leap.runUp))) {
        return false;
    }
    const Input release = leap.risesFirst ? Input{} : steer();
    return pilot.step(release) && fly(pilot, steer);
}

bool performOne(Pilot& pilot, const Travel& travel)
{
    const Input input = inputOf(travel.steering);
    const std::string hold = pilot.capsule().grip.value_or(Grip{}).hold;
    StallWatch watch(pilot, pilot.slime().lean.settleTime);
    for (double covered = 0.0; covered < travel.distance;) {
        const glm::dvec3 before = pilot.capsule().foot;
        if (!pilot.step(input)) {
            return false;
        }
        const Capsule& capsule = pilot.capsule();
        if (!capsule.grip || capsule.grip->hold != hold || watch.hasStalled(capsule)) {
            break;
        }
        covered += glm::distance(before, capsule.foot);
        if (travel.brink && glm::dot(*travel.brink - capsule.foot, capsule.foot - before) <= 0.0) {
            break;
        }
    }
    return fly(pilot, [&] { return input; });
}

} // namespace

bool perform(Pilot& pilot, const Manoeuvre& manoeuvre)
{
    return std::visit([&](const auto& one) { return performOne(pilot, one); }, manoeuvre) &&
           comeToRest(pilot);
}

bool walkTo(Pilot& pilot, const glm::dvec3& foot)
{
    constexpr double worthSurging = 4.0; // m
    const SwarmSlime& slime = pilot.slime();
    const glm::dvec3 from = pilot.capsule().foot;
    const double length = glm::length(horizontal(foot - from));
    const double cruise = length > worthSurging ? topSpeedOf(slime) : slime.move.walkSpeed;
    const double deepest = std::min(from.y, foot.y) - 2.0 * slime.capsule.stepHeight - 0.1;
    const double slowest = std::min(cruise, std::sqrt(slime.move.acceleration));
    StallWatch watch(pilot);
    for (int tick = ticksIn(2.0 + 2.0 * length / slowest, slime);; --tick) {
        const Capsule& capsule = pilot.capsule();
        const glm::dvec3 offset = horizontal(foot - capsule.foot);
        const double distance = glm::length(offset);
        if (distance < closeEnough || (watch.hasStalled(capsule) && distance < 4.0 * closeEnough)) {
            break;
        }
        const bool isLost = capsule.grip || (!capsule.isOnGround && capsule.foot.y < deepest);
        const bool isBlocked =
            glm::length(capsule.velocity) < 0.02 * glm::length(capsule.wantedVelocity) &&
            distance >= 4.0 * closeEnough;
        const double speed =
            std::min(cruise, brakingSpeed(distance, slime.move.acceleration, slime));
        if (tick == 0 || isLost || isBlocked ||
            !pilot.step(inputFor(offset * (speed / distance), slime))) {
            return false;
        }
    }
    return comeToRest(pilot) && pilot.capsule().isOnGround &&
           std::abs(pilot.capsule().foot.y - foot.y) < slime.capsule.stepHeight + 0.1;
}

bool comeToRest(Pilot& pilot)
{
    for (int tick = ticksIn(longestFlight, pilot.slime()); tick > 0; --tick) {
        if (!pilot.step({})) {
            return false;
        }
        const Capsule& capsule = pilot.capsule();
        if (capsule.grip || (capsule.isOnGround && glm::length(capsule.wantedVelocity) < 1e-6)) {
            return true;
        }
    }
    return false;
}

} // namespace slimewright::reach
