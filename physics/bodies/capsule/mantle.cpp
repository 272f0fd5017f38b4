#include "physics/bodies/capsule/mantle.h"

namespace slimewright {
namespace {

using Outcome = MantleTrace::Outcome;

/// Looks straight down, so far ahead, from the highest relative height to the lowest.
MantleTrace traceAhead(const Move& move, double distance)
{
    const MantleSettings& settings = move.slime.mantle;
    const glm::dvec3& foot = move.capsule.foot;
    const glm::dvec3 ahead = move.capsule.heading * distance;
    const glm::dvec3 above = foot + worldUp * settings.highest;
    MantleTrace trace{above + ahead,
                      foot + ahead + worldUp * std::min(settings.lowest, settings.highest)};

    if (const auto wall = move.world.sweepBall(above, ahead, 0.0)) {
        return {above, above + ahead * wall->fraction, Outcome::TooHigh};
    }
    const auto hit = move.world.sweepBall(trace.from, trace.to - trace.from, 0.0);
    if (!hit) {
        return trace;
    }
    trace.to = glm::mix(trace.from, trace.to, hit->fraction);
    if (!move.mover.isGround(hit->normal)) {
        trace.outcome = Outcome::TooSteep;
        return trace;
    }
    // On a slope the round foot stands a little higher than the point under it.
    const double lift = move.slime.capsule.radius * (1.0 / hit->normal.y - 1.0);
    const bool hasRoom = move.mover.fitsAt(trace.to + worldUp * lift) &&
                         !move.world.sweepBall(move.middle(), above - move.middle(), 0.0);
    trace.outcome = hasRoom ? Outcome::Landing : Outcome::NoRoom;
    return trace;
}

} // namespace

void mantleIfInReach(Move& move)
{
    Capsule& capsule = move.capsule;
    const MantleSettings& settings = move.slime.mantle;
    // While rising, the jump may yet clear the ledge by itself.
    if (!settings.enabled || !capsule.isFallingFromJump() || capsule.steering == glm::dvec3(0.0)) {
        return;
    }
    capsule.mantleTraces.clear();
    for (int index = 1; index <= settings.traces; ++index) {
        const MantleTrace trace =
            traceAhead(move, move.slime.capsule.radius + settings.reach * index / settings.traces);
        capsule.mantleTraces.push_back(trace);
        if (trace.outcome == Outcome::Landing) {
            move.note(PlayEvent::Type::Mantle, trace.to.y - capsule.foot.y);
            capsule.foot = move.mover.nearestRoom(trace.to);
            capsule.wantedVelocity.y = 0.0;
            capsule.velocity = glm::dvec3(0.0);
            capsule.isOnGround = true;
            capsule.isInJump = false;
            return;
        }
    }
}

} // namespace slimewright
