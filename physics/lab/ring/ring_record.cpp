#include "physics/lab/ring/ring_record.h"

#include <algorithm>
#include <numbers>

namespace slimewright {

RingMeasures measureRing(const RingState& state, const Polygon& rest)
{
    const Polygon outline = state.outline();
    const auto count = static_cast<double>(outline.size());
    const glm::dvec2 middle = meanOf(outline);
    glm::dvec2 travel(0.0);
    for (const Disc& segment : state.segments()) {
        travel += segment.velocity / count;
    }

    double inertia = 0.0;
    double spin = 0.0;
    double squaredSpeeds = 0.0;
    for (const Disc& segment : state.segments()) {
        const glm::dvec2 arm = segment.position - middle;
        const glm::dvec2 velocity = segment.velocity - travel;
        inertia += glm::dot(arm, arm);
        spin += cross(arm, velocity);
        squaredSpeeds += glm::dot(velocity, velocity);
    }
    const double ofTurning = inertia > 0.0 ? spin * spin / inertia : 0.0;
    return {.height = heightOf(outline) / heightOf(rest),
            .area = areaOf(outline) / areaOf(rest),
            .size = std::sqrt(inertia / count) / glm::length(rest.front()),
            .shapeSpeed = std::sqrt(std::max(0.0, squaredSpeeds - ofTurning) / count)};
}

double energyOf(const RingState& state, const RingSlime& slime, const RingLayout& layout)
{
    const double mass = slime.shape.segmentMass;
    const double omega = 2.0 * std::numbers::pi * slime.springs.frequency;
    const double stiffness = 0.5 * mass * omega * omega;
    double energy = 0.0;
    for (const Disc& disc : state.discs) {
        energy += 0.5 * mass * glm::dot(disc.velocity, disc.velocity);
    }
    for (const RingSpring& spring : layout.springs) {
        const double stretch =
            glm::distance(state.discs[spring.first].position, state.discs[spring.second].position) -
            layout.restLength(spring);
        energy += 0.5 * stiffness * stretch * stretch;
    }
    return energy;
}

void RingRecord::note(int tick, const RingMeasures& measures, const RingState& state, double scale)
{
    if (std::isnan(measures.size) || measures.size > explodedSize) {
        explodedTick = tick;
        return;
    }
    reboundHeight =
        measures.height < lowestHeight ? measures.height : std::max(reboundHeight, measures.height);
    lowestHeight = std::min(lowestHeight, measures.height);
    leastAreaTick = measures.area < leastArea ? tick : leastAreaTick;
    leastArea = std::min(leastArea, measures.area);
    lastWholeTick = measures.area >= wholeArea ? tick : lastWholeTick;
    lastMovingTick = measures.shapeSpeed > stillSpeed * scale ? tick : lastMovingTick;
    lastOutline = state.outline();
    lastCentre = state.discs.back().position;
}

TrialResult RingRecord::judged(const RingSlime& slime, std::vector<Metric> metrics) const
{
    const Polygon rest = restOutlineOf(slime.shape);
    const auto timeOf = [&](int tick) { return static_cast<double>(tick) / slime.world.tickRate; };
    const double finalArea = areaOf(lastOutline) / areaOf(rest);
    const double finalHeight = heightOf(lastOutline) / heightOf(rest);
    const double settleTime =
        explodedTick > 0 ? settlingTime : timeOf(std::max(0, lastMovingTick - scriptTicks));
    metrics.insert(metrics.end(),
                   {{"maxSquash", 1.0 - lowestHeight},
                    {"overshoot", std::max(0.0, reboundHeight - finalHeight)},
                    waitedFor("settleTime", settleTime),
                    {"minArea", leastArea},
                    {"finalArea", finalArea},
                    {"finalHeight", finalHeight},
                    {"centreOffset", glm::distance(lastCentre, meanOf(lastOutline))}});

    const auto resultWith = [&](Verdict verdict, int faultTick = 0) {
        return TrialResult{
            .metrics = std::move(metrics), .verdict = verdict, .faultTime = timeOf(faultTick)};
    };
    if (explodedTick > 0) {
        return resultWith(Verdict::Exploded, explodedTick);
    }
    if (finalArea < wholeArea) {
        return resultWith(Verdict::Collapsed, lastWholeTick + 1);
    }
    if (crossesItself(lastOutline)) {
        return resultWith(Verdict::Collapsed, leastAreaTick);
    }
    if (firstLeakTick) {
        return resultWith(Verdict::Leaked, *firstLeakTick);
    }
    return resultWith(settleTime > longestSettling ? Verdict::Unsettled : Verdict::Stable);
}

} // namespace slimewright
