#include "physics/bodies/ring/seal.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace slimewright {
namespace {

/// Overlaps of less than this, in m, are left.
constexpr double slop = 1e-4;

/// A pebble or a corner.
struct Intruder {
    glm::dvec2 from{0.0};
    Disc disc;
    double clearance = 0.0;   ///< m from its centre to the middle of the skin
    double inverseMass = 0.0; ///< 0 for a corner
    double* load = nullptr;   ///< Of a corner's obstacle.
};

struct Overlap {
    std::size_t edge = 0;
    double fraction = 0.0;  ///< Of the way along the edge.
    glm::dvec2 normal{0.0}; ///< The way that the intruder must go.
    double depth = 0.0;
    double time =
        0.0; ///< The fraction of the tick at which it crossed the edge, or more if it did not.
};

/// The time from 0 to 1 at which at² + bt + c is 0, if it has other signs at the two ends.
std::optional<double> signChangeOf(double a, double b, double c)
{
    if ((c > 0.0) == (a + b + c > 0.0)) {
        return std::nullopt;
    }
    // This form keeps its precision as a goes to 0.
    const double q = -0.5 * (b + std::copysign(std::sqrt(std::max(0.0, b * b - 4.0 * a * c)), b));
    const double root = q != 0.0 ? c / q : 0.0;
    return std::clamp(root >= 0.0 && root <= 1.0 ? root : q / a, 0.0, 1.0);
}

class Skin {
public:
    Skin(const RingSlime& slime, const Polygon& before, RingState& state)
        : m_slime(slime)
        , m_before(before)
        , m_after(state.outline())
        , m_discs(state.discs)
    {
    }

    /// Whether there was anything to do.
    bool keepOut(Intruder& intruder)
    {
        const std::size_t mostPushes = 4 * m_after.size();
        std::size_t pushes = 0;
        for (; pushes < mostPushes; ++pushes) {
            const std::optional<Overlap> overlap = mostUrgentOverlap(intruder);
            if (!overlap) {
                break;
            }
            push(intruder, *overlap);
        }
        return pushes > 0;
    }

    /// For what began the tick inside, or was caught in a fold: out by the nearest way.
    void expel(Intruder& intruder)
    {
        for (std::size_t pushes = 0;
             pushes < m_after.size() && encloses(m_after, intruder.disc.position); ++pushes) {
            const NearestEdge nearest = nearestEdge(m_after, intruder.disc.position);
            push(intruder, {nearest.edge, nearest.fraction, nearest.normal,
                            intruder.clearance - nearest.distance});
        }
    }

    /// A skin that turns fast can sweep over a pebble and off it again, so that no edge is crossed
    /// in the end. Such a pebble is carried along with the ring, and as far out as it takes.
    void keepFromSweeping(Intruder& intruder) const
    {
        constexpr int mostTries = 8;
        const glm::dvec2 middle = meanOf(m_before);
        const glm::dvec2 away = directionOr(intruder.from - middle, {0.0, 1.0});
        double distance = intruder.clearance;
        for (int attempt = 0; attempt < mostTries && isSweptOver(intruder);
             ++attempt, distance *= 2.0) {
            intruder.disc.position = intruder.from + meanOf(m_after) - middle + away * distance;
        }
    }

    /// From now on only the intruders give way.
    void holdStill() { m_givesWay = false; }

    [[nodiscard]] bool wasInside(const Intruder& intruder) const
    {
        return encloses(m_before, intruder.from);
    }

private:
    [[nodiscard]] std::size_t next(std::size_t index) const { return (index + 1) % m_after.size(); }

    [[nodiscard]] bool isSweptOver(const Intruder& intruder) const
    {
        constexpr int moments = 24;
        const Extent way = Extent::between(intruder.from, intruder.disc.position);
        Polygon between(m_after.size());
        for (int moment = way.overlaps(extentOf(m_before).with(extentOf(m_after))) ? moments : 0;
             moment > 0; --moment) {
            const double time = static_cast<double>(moment) / moments;
            std::ranges::transform(m_before, m_after, between.begin(),
                                   [&](const glm::dvec2& from, const glm::dvec2& to) {
                                       return glm::mix(from, to, time);
                                   });
            if (encloses(between, glm::mix(intruder.from, intruder.disc.position, time))) {
                return true;
            }
        }
        return false;
    }

    /// The first edge that it crossed, or else the one that it is deepest in.
    [[nodiscard]] std::optional<Overlap> mostUrgentOverlap(const Intruder& intruder) const
    {
        const glm::dvec2 low = glm::min(intruder.from, intruder.disc.position) - intruder.clearance;
        const glm::dvec2 high =
            glm::max(intruder.from, intruder.disc.position) + intruder.clearance;
        std::optional<Overlap> urgent;
        for (std::size_t edge = 0; edge < m_after.size(); ++edge) {
            if (!sweptBoxMeets(edge, low, high)) {
                continue;
            }
            const Overlap overlap = crossingOf(edge, intruder).value_or(nearnessOf(edge, intruder));
            if (overlap.depth > slop && (!urgent || std::pair(overlap.time, -overlap.depth) <
                                                        std::pair(urgent->time, -urgent->depth))) {
                urgent = overlap;
            }
        }
        return urgent;
    }

    [[nodiscard]] bool sweptBoxMeets(std::size_t edge, const glm::dvec2& low,
                                     const glm::dvec2& high) const
    {
        const std::size_t end = next(edge);
        const glm::dvec2 lowest = glm::min(glm::min(m_before[edge], m_before[end]),
                                           glm::min(m_after[edge], m_after[end]));
        const glm::dvec2 highest = glm::max(glm::max(m_before[edge], m_before[end]),
                                            glm::max(m_after[edge], m_after[end]));
        return lowest.x <= high.x && lowest.y <= high.y && highest.x >= low.x && highest.y >= low.y;
    }

    [[nodiscard]] std::optional<Overlap> crossingOf(std::size_t edge,
                                                    const Intruder& intruder) const
    {
        // Seen from the edge's start, its end and the intruder both move in straight lines.
        const glm::dvec2 along = m_before[next(edge)] - m_before[edge];
        const glm::dvec2 alongAfter = m_after[next(edge)] - m_after[edge];
        const glm::dvec2 offset = intruder.from - m_before[edge];
        const glm::dvec2 offsetAfter = intruder.disc.position - m_after[edge];
        const glm::dvec2 turn = alongAfter - along;
        const glm::dvec2 way = offsetAfter - offset;
        const double side = cross(offset, along);
        const std::optional<double> time =
            signChangeOf(cross(way, turn), cross(offset, turn) + cross(way, along), side);
        if (!time) {
            return std::nullopt;
        }
        const glm::dvec2 alongThen = along + turn * *time;
        const double fraction =
            glm::dot(offset + way * *time, alongThen) / glm::dot(alongThen, alongThen);
        if (std::isnan(fraction) || fraction < 0.0 || fraction > 1.0) {
            return std::nullopt;
        }
        const glm::dvec2 normal =
            directionOr(rightOf(alongAfter), {0.0, 1.0}) * (side > 0.0 ? 1.0 : -1.0);
        return Overlap{edge, fraction, normal, intruder.clearance - glm::dot(offsetAfter, normal),
                       *time};
    }

    [[nodiscard]] Overlap nearnessOf(std::size_t edge, const Intruder& intruder) const
    {
        constexpr double never = 2.0;
        const glm::dvec2& from = m_after[edge];
        const glm::dvec2& to = m_after[next(edge)];
        const double fraction = fractionNearest(from, to, intruder.disc.position);
        const glm::dvec2 offset = intruder.disc.position - glm::mix(from, to, fraction);
        return {edge, fraction, directionOr(offset, glm::dvec2(0.0, 1.0)),
                intruder.clearance - glm::length(offset), never};
    }

    /// Parts the two, and stops them closing, with friction. Momentum is kept.
    void push(Intruder& intruder, const Overlap& overlap)
    {
        const std::array ends = {overlap.edge, next(overlap.edge)};
        const std::array fractions = {1.0 - overlap.fraction, overlap.fraction};
        const double segmentMass = m_givesWay ? m_slime.shape.segmentMass : HUGE_VAL;
        // A pebble would whip two far lighter segments right through the ring, within one tick. So
        // the whole ring takes the part of the blow that is too much for them.
        constexpr double leastMassRatio = 10.0;
        const double local =
            intruder.inverseMass > 0.0
                ? std::min(1.0, segmentMass * intruder.inverseMass / leastMassRatio)
                : 1.0;
        const double ofEach = (1.0 - local) / (segmentMass * static_cast<double>(m_discs.size()));
        const double mass =
            1.0 /
            (intruder.inverseMass + ofEach +
             local * (fractions[0] * fractions[0] + fractions[1] * fractions[1]) / segmentMass);

        const glm::dvec2 closing = m_discs[ends[0]].velocity * fractions[0] +
                                   m_discs[ends[1]].velocity * fractions[1] -
                                   intruder.disc.velocity;
        const glm::dvec2 tangent = rightOf(overlap.normal);
        const double pressing = mass * std::max(0.0, glm::dot(closing, overlap.normal));
        const double grip = m_slime.shape.friction * pressing;
        const glm::dvec2 impulse =
            overlap.normal * pressing +
            tangent * std::clamp(mass * glm::dot(closing, tangent), -grip, grip);
        // Friction also takes back the sliding that it would have stopped, or a ring would creep.
        const double slid = glm::dot(closing, tangent) * m_slime.world.tickSeconds();
        const double held = m_slime.shape.friction * overlap.depth;
        const glm::dvec2 shove =
            mass * (overlap.normal * overlap.depth + tangent * std::clamp(slid, -held, held));

        intruder.disc.position += shove * intruder.inverseMass;
        intruder.disc.velocity += impulse * intruder.inverseMass;
        const auto yield = [&](std::size_t disc, double inverseMass) {
            m_discs[disc].position -= shove * inverseMass;
            m_discs[disc].velocity -= impulse * inverseMass;
            if (disc < m_after.size()) {
                m_after[disc] = m_discs[disc].position;
            }
        };
        for (std::size_t end = 0; end < ends.size(); ++end) {
            yield(ends[end], local * fractions[end] / segmentMass);
        }
        for (std::size_t disc = 0; ofEach > 0.0 && disc < m_discs.size(); ++disc) {
            yield(disc, ofEach);
        }
        if (intruder.load != nullptr) {
            *intruder.load += pressing * m_slime.world.tickRate;
        }
    }

    const RingSlime& m_slime;
    const Polygon& m_before;
    Polygon m_after;
    std::vector<Disc>& m_discs;
    bool m_givesWay = true;
};

/// A corner that lies in or on another obstacle sticks out nowhere.
bool isBuried(const glm::dvec2& corner, const Obstacle& own, std::span<const Obstacle> obstacles)
{
    return std::ranges::any_of(obstacles, [&](const Obstacle& other) {
        return &other != &own && !other.isEdge() &&
               nearestEdge(other.corners, corner).distance < slop;
    });
}

std::vector<Intruder> intrudersOf(const RingSlime& slime, const Polygon& before,
                                  std::span<const glm::dvec2> pebblesBefore, RingState& state)
{
    std::vector<Intruder> intruders;
    for (std::size_t index = 0; index < state.pebbles.size(); ++index) {
        const Pebble& pebble = state.pebbles[index];
        intruders.push_back({pebblesBefore[index], pebble.disc,
                             slime.shape.segmentRadius + pebble.radius, 1.0 / pebble.mass});
    }
    const Extent near =
        extentOf(before).with(extentOf(state.outline())).grownBy(slime.shape.radius);
    for (Obstacle& obstacle : state.obstacles) {
        // Where one edge of the ground ends, the next begins.
        for (const glm::dvec2& corner :
             std::span(obstacle.corners).first(obstacle.isEdge() ? 1 : obstacle.corners.size())) {
            if (near.overlaps({corner, corner}) && !isBuried(corner, obstacle, state.obstacles)) {
                intruders.push_back({corner - obstacle.velocity * slime.world.tickSeconds(),
                                     {corner, obstacle.velocity},
                                     slime.shape.segmentRadius,
                                     0.0,
                                     &obstacle.load});
            }
        }
    }
    return intruders;
}

} // namespace

void sealRing(const RingSlime& slime, const Polygon& before,
              std::span<const glm::dvec2> pebblesBefore, RingState& state)
{
    Skin skin(slime, before, state);
    std::vector<Intruder> intruders = intrudersOf(slime, before, pebblesBefore, state);

    // Pushing an edge off one intruder may push it onto another.
    constexpr int mostRounds = 4;
    bool hasPushed = true;
    for (int round = 0; round < mostRounds && hasPushed; ++round) {
        hasPushed = false;
        for (Intruder& intruder : intruders) {
            hasPushed = (!skin.wasInside(intruder) && skin.keepOut(intruder)) || hasPushed;
        }
    }
    for (Intruder& intruder : intruders) {
        skin.expel(intruder);
    }

    // A light skin gives way to one pebble only to close over another. So the pebbles move last.
    skin.holdStill();
    for (std::size_t index = 0; index < state.pebbles.size(); ++index) {
        if (!skin.wasInside(intruders[index])) {
            skin.keepOut(intruders[index]);
            skin.keepFromSweeping(intruders[index]);
        }
        skin.expel(intruders[index]);
        state.pebbles[index].disc = intruders[index].disc;
    }
}

} // namespace slimewright
