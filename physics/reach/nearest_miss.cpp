#include "physics/reach/nearest_miss.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright::reach {
namespace {

void keepIfNearer(std::map<std::size_t, Miss>& ways, std::size_t area, const Miss& miss)
{
    Miss& best = ways.try_emplace(area, miss).first->second;
    best = miss.fraction < best.fraction ? miss : best;
}

} // namespace

std::string metresText(double metres)
{
    const double scale = metres < 1.0 ? 100.0 : 10.0;
    return fmt::format("{} m", std::max(0.01, std::round(metres * scale) / scale));
}

std::string Miss::amount() const
{
    if (kind == Kind::TooSteep) {
        return fmt::format("{:.0f}° too steep", std::max(1.0, excess));
    }
    constexpr std::array faults = {"high", "far", "narrow", "low"};
    return fmt::format("{} too {}", metresText(excess), faults.at(static_cast<std::size_t>(kind)));
}

std::string Miss::words() const
{
    return what + " is " + amount() +
           (alsoTooFar > 0.0 ? fmt::format(" and {} too far", metresText(alsoTooFar)) : "");
}

Miss missAt(const Gap& gap, double needed)
{
    return {gap.narrows.isLow ? Miss::Kind::TooLow : Miss::Kind::TooNarrow,
            (gap.narrows.isLow ? "the gap under " : "the gap at ") + gap.name,
            needed - gap.narrows.width,
            1.0 - gap.narrows.width / needed,
            gap.middle,
            gap.middle};
}

MissFinder::MissFinder(const Course& course, const WalkMap& ground, const Landmarks& landmarks,
                       std::span<const Gap> gaps, IsWithinReach isWithinReach)
    : m_course(course)
    , m_ground(ground)
    , m_landmarks(landmarks)
    , m_gaps(gaps)
    , m_isWithinReach(std::move(isWithinReach))
{
    for (const Landmark& landmark : landmarks.all()) {
        m_landmarksOfAreas.emplace(landmark.area, &landmark);
    }
}

/// A search backward from the target, until it meets an area that is within reach.
std::optional<Miss> MissFinder::missOf(std::size_t target)
{
    constexpr std::size_t mostAreas = 300;
    struct Way {
        std::size_t area = 0;
        Miss worst;
    };
    std::multimap<double, Way> waiting = {{0.0, {m_landmarks.areaOfTarget(target)}}};
    for (const std::size_t place : m_landmarks.placesBy(m_course.targets[target])) {
        waiting.emplace(0.0, Way{m_ground.places()[place].area});
    }
    std::set<std::size_t> seen;
    while (!waiting.empty() && seen.size() < mostAreas && !m_course.stop.stop_requested()) {
        const Way way = waiting.extract(waiting.begin()).mapped();
        if (!seen.insert(way.area).second) {
            continue;
        }
        if (m_isWithinReach(way.area)) {
            return way.worst.excess > 0.0 ? std::optional(way.worst) : std::nullopt;
        }
        for (const auto& [from, miss] : waysInto(way.area)) {
            const Miss& worst = miss.fraction >= way.worst.fraction ? miss : way.worst;
            waiting.emplace(worst.fraction, Way{from, worst});
        }
    }
    return std::nullopt;
}

const MissFinder::WaysIn& MissFinder::waysInto(std::size_t area)
{
    const auto [entry, isNew] = m_ways.try_emplace(area);
    WaysIn& ways = entry->second;
    if (!isNew) {
        return ways;
    }
    const double farthest = 10.0 + 3.0 * m_course.abilities.rangeTo(0.0);
    for (auto [own, end] = m_landmarksOfAreas.equal_range(area); own != end; ++own) {
        const Landmark& to = *own->second;
        for (const auto& [place, foot] : m_landmarks.groundBefore(to)) {
            addJump(ways, m_ground.places()[place].area, foot, to);
        }
        if (to.kind == Landmark::Kind::Ledge) {
            addSlope(ways, to);
        } else if (to.kind == Landmark::Kind::Target) {
            addJumpsFromOpenGround(ways, to);
        }
        for (const std::size_t index : m_landmarks.near(to.foot, farthest)) {
            const Landmark& from = m_landmarks.all()[index];
            if (from.area != area && from.kind != Landmark::Kind::Target) {
                addJump(ways, from.area, raisedTo(planOf(from.foot), from.top), to);
            }
        }
    }
    for (const Gap& gap : m_gaps) {
        const double needed = gap.neededBy(m_course.slime().capsule);
        if (gap.narrows.width >= needed || !gap.areas.contains(area)) {
            continue;
        }
        for (const std::size_t other : gap.areas) {
            keepIfNearer(ways, other, missAt(gap, needed));
        }
    }
    return ways;
}

/// If the ledge is the top of a slope, this follows that down to the ground.
void MissFinder::addSlope(WaysIn& ways, const Landmark& ledge) const
{
    constexpr double stride = 0.25;   // m
    constexpr double steepest = 80.0; // degrees; more is a wall
    constexpr int mostStrides = 200;
    const CapsuleSettings& capsule = m_course.slime().capsule;
    const glm::dvec3 look = -worldUp * (stride * std::tan(glm::radians(steepest)) + 0.5);
    Miss miss{.kind = Miss::Kind::TooSteep, .to = raisedTo(planOf(ledge.foot), ledge.top)};
    miss.from = miss.to;
    for (int count = 0; count < mostStrides; ++count) {
        const glm::dvec3 above = miss.from + ledge.outward * stride + worldUp * 0.25;
        const auto hit = m_course.world().sweepBall(above, look, 0.0);
        if (!hit) {
            return;
        }
        miss.from = above + look * hit->fraction;
        const double excess =
            glm::degrees(std::acos(std::min(1.0, hit->normal.y))) - capsule.maxSlope;
        if (excess <= 0.0) {
            break;
        }
        if (excess > miss.excess) {
            miss.excess = excess;
            miss.what = "the slope of " + m_course.nameNear(miss.from);
        }
    }
    if (const auto foot = m_ground.placeOf(miss.from); foot && miss.excess > 0.0) {
        miss.fraction = miss.excess / capsule.maxSlope;
        keepIfNearer(ways, m_ground.places()[*foot].area, miss);
        addJump(ways, m_ground.places()[*foot].area, miss.from, ledge);
    }
}

/// A target over a steep face has no ground under it, and the ground beside that has no ledge.
void MissFinder::addJumpsFromOpenGround(WaysIn& ways, const Landmark& target) const
{
    std::map<std::size_t, glm::dvec3> nearestOfAreas;
    const glm::dvec2 spot = planOf(target.foot);
    for (const std::size_t place : m_ground.placesNear(spot, m_course.abilities.rangeTo(0.0))) {
        const glm::dvec3 foot = m_ground.footNearest(place, spot);
        glm::dvec3& nearest =
            nearestOfAreas.try_emplace(m_ground.places()[place].area, foot).first->second;
        if (glm::distance(foot, target.foot) < glm::distance(nearest, target.foot)) {
            nearest = foot;
        }
    }
    for (const auto& [area, foot] : nearestOfAreas) {
        addJump(ways, area, foot, target);
    }
}

void MissFinder::addJump(WaysIn& ways, std::size_t area, const glm::dvec3& from,
                         const Landmark& to) const
{
    const Shortfall shortfall = m_landmarks.shortfallOf(from, to);
    Miss miss{.from = from,
              .to =
                  raisedTo(planOf(to.foot), to.kind == Landmark::Kind::Ledge ? to.top : to.foot.y)};
    if (shortfall.height > 0.0) {
        miss.excess = shortfall.height;
        miss.alsoTooFar = std::max(0.0, shortfall.distance);
        miss.fraction = shortfall.height / m_course.abilities.highestLedge() +
                        miss.alsoTooFar / m_course.abilities.rangeTo(0.0);
    } else if (shortfall.distance > 0.0) {
        miss.kind = Miss::Kind::TooFar;
        miss.excess = shortfall.distance;
        // A range grows only as the root of the jump's height.
        miss.fraction = shortfall.hardness * shortfall.hardness - 1.0;
    } else if (m_isWithinReach(area)) {
        // It would be within reach too, were there not something in the way.
        return;
    }
    const auto known = ways.find(area);
    if ((known == ways.end() || miss.fraction < known->second.fraction - 1e-6) &&
        m_landmarks.isInSight(from, to)) {
        miss.what = nameOf(to);
        ways[area] = miss;
    }
}

std::string MissFinder::nameOf(const Landmark& landmark) const
{
    switch (landmark.kind) {
    case Landmark::Kind::Ledge:
        return "the ledge of " + m_course.nameNear(landmark.aim - worldUp * 0.01);
    case Landmark::Kind::Wall:
        return "the foot of the climb on " + m_course.nameNear(landmark.foot + m_course.middle());
    case Landmark::Kind::Hold:
        return m_course.nameOf(m_course.world().holds()[landmark.index]);
    case Landmark::Kind::Target:
        break;
    }
    return "it";
}

} // namespace slimewright::reach
