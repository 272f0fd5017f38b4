#include "physics/reach/route/leaps.h"

#include <algorithm>

namespace slimewright::reach {
namespace {

using Kind = Landmark::Kind;

double chargeFor(double height, const JumpSettings& jump)
{
    const double span = jump.heightAt(1.0) - jump.heightAt(0.0);
    return span > 0.0 ? std::clamp((height - jump.heightAt(0.0)) / span, 0.0, 1.0) : 0.0;
}

} // namespace

LeapFinder::LeapFinder(const Course& course, const WalkMap& ground, const Landmarks& landmarks)
    : m_course(course)
    , m_ground(ground)
    , m_landmarks(landmarks)
{
}

std::optional<LeapFinder::Success> LeapFinder::find(const Attempt& attempt) const
{
    return find(attempt, m_course.slime());
}

double LeapFinder::heightToSpare(const Attempt& attempt) const
{
    constexpr double precision = 0.02; // m
    SwarmSlime weaker = m_course.slime();
    double enough = weaker.jump.maxHeight;
    double tooLow = 0.0;
    const auto narrowAt = [&](double height) {
        if (tooLow < height && height < enough) {
            weaker.jump.maxHeight = height;
            (find(attempt, weaker) ? enough : tooLow) = height;
        }
    };
    // Most jumps need only to be high enough for a mantle, and then two tries settle it.
    const double likeliest = attempt.to->top - attempt.from.foot.y - m_course.abilities.mantleRise;
    narrowAt(std::max(0.0, likeliest) + 0.4 * precision);
    narrowAt(likeliest - 0.4 * precision);
    while (enough - tooLow > precision) {
        narrowAt(0.5 * (tooLow + enough));
    }
    return m_course.slime().jump.maxHeight - enough;
}

std::optional<LeapFinder::Success> LeapFinder::find(const Attempt& attempt,
                                                    const SwarmSlime& slime) const
{
    for (const Leap& leap : leapsFor(attempt, slime)) {
        Rehearsal rehearsal(m_course, slime, attempt.from);
        if (perform(rehearsal, leap) && hasArrived(rehearsal, *attempt.to)) {
            return Success{leap, std::move(rehearsal)};
        }
    }
    return std::nullopt;
}

/// The plainest come first.
std::vector<Leap> LeapFinder::leapsFor(const Attempt& attempt, const SwarmSlime& slime) const
{
    constexpr double clearance = 0.3; // m
    constexpr double shortHop = 2.0;  // m
    const Landmark& to = *attempt.to;
    const double rise = to.aim.y - attempt.from.foot.y;
    const double distance = glm::length(horizontal(to.foot - attempt.from.foot));

    std::vector<Leap> leaps;
    const auto addStanding = [&](double charge) {
        if (leaps.empty() || leaps.back().charge != charge) {
            leaps.push_back({.aim = to.aim, .charge = charge});
        }
    };
    if (distance < shortHop + to.radius) {
        if (to.kind != Kind::Ledge && rise < to.radius && attempt.from.isOnGround) {
            leaps.push_back({.aim = to.aim});
        }
        addStanding(chargeFor(rise + clearance, slime.jump));
    }
    addStanding(1.0);
    if (rise > slime.mantle.highest && distance < shortHop) {
        leaps.push_back({.aim = to.aim, .charge = 1.0, .risesFirst = true});
        // Under a low roof, the least that will do may be the only one that does.
        addStanding(chargeFor(rise - 0.8 * m_course.abilities.mantleRise, slime.jump));
    }

    if (const auto& grip = attempt.from.grip) {
        const Hold* hold = m_course.world().findHold(grip->hold);
        if (grip->kind == Grip::Kind::Point && hold != nullptr && slime.lean.speed > 0.0) {
            const double lean = 0.93 * hold->radius / slime.lean.speed;
            leaps.push_back(
                {.aim = to.aim, .charge = 1.0, .lean = lean - slime.world.tickSeconds()});
        }
    } else if (distance > 0.5 * shortHop || slime.move.airControl < 0.2) {
        std::ranges::copy(runningLeapsFor(attempt), std::back_inserter(leaps));
    }
    return leaps;
}

std::vector<Leap> LeapFinder::runningLeapsFor(const Attempt& attempt) const
{
    constexpr double probe = 0.1; // m
    const Abilities& abilities = m_course.abilities;
    const Landmark& to = *attempt.to;
    const glm::dvec3 edge = attempt.edge != nullptr ? attempt.edge->foot : attempt.from.foot;
    const glm::dvec3 back = directionOr(horizontal(edge - to.aim), {});

    glm::dvec3 start = attempt.from.foot;
    double height = edge.y;
    const int probes = static_cast<int>(std::ceil(std::min(abilities.runUp, 50.0) / probe)) + 3;
    for (int step = 2; step <= probes; ++step) {
        const glm::dvec2 spot = planOf(edge + back * (probe * step));
        const std::optional<std::size_t> place = m_ground.placeOf(raisedTo(spot, height));
        if (!place || m_ground.places()[*place].stand.isOnRim) {
            break;
        }
        start = m_ground.footNearest(*place, spot);
        height = start.y;
    }

    const double seconds = abilities.jump.secondsAbove(to.aim.y - to.radius - edge.y);
    const double matched = glm::length(horizontal(to.aim - edge)) / std::max(0.05, 0.9 * seconds);
    const double speed = std::clamp(matched, 0.1 * abilities.topSpeed, abilities.topSpeed);
    std::vector<Leap> leaps = {{to.aim, 1.0, Leap::RunUp{start, edge, speed}}};
    if (attempt.edge != nullptr && abilities.coyoteTicks > 1) {
        for (const int late : {abilities.coyoteTicks / 2, abilities.coyoteTicks}) {
            leaps.push_back({to.aim, 1.0, Leap::RunUp{start, edge, abilities.topSpeed, late}});
        }
    }
    return leaps;
}

bool LeapFinder::hasArrived(const Rehearsal& rehearsal, const Landmark& landmark) const
{
    if (landmark.kind == Kind::Target) {
        return comesWithin(rehearsal.path(), m_course.targets[landmark.index]);
    }
    return rehearsal.kind() != MoveKind::Respawn &&
           m_landmarks.areaOf(rehearsal.capsule()) == landmark.area;
}

} // namespace slimewright::reach
