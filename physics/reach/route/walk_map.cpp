#include "physics/reach/route/walk_map.h"

#include "physics/reach/space/disjoint_sets.h"

#include <algorithm>
#include <deque>

namespace slimewright::reach {

WalkMap::WalkMap(const Course& course)
    : m_course(course)
{
    const SpaceMap& space = course.space;
    IndexLists::Entries ofColumns;
    m_places.reserve(space.footings().size());
    for (std::size_t index = 0; index < space.footings().size(); ++index) {
        const Footing& footing = space.footings()[index];
        if (footing.stand && footing.stand->foot.y >= course.fallHeight) {
            ofColumns.emplace_back(space.rooms()[footing.room].column, m_places.size());
            m_places.push_back({*footing.stand, index, footing.room});
        }
    }
    m_placesOfColumns = {space.tree().size(), ofColumns};
    join();
    measureInsets();
    markHolds();
}

Indices WalkMap::placesAt(const glm::dvec2& spot) const
{
    return m_placesOfColumns[m_course.space.tree().columnAt(spot)];
}

std::vector<std::size_t> WalkMap::placesNear(const glm::dvec2& spot, double distance) const
{
    std::vector<std::size_t> found;
    m_course.space.tree().forColumnsNear({spot, 0.0}, distance, [&](std::size_t column) {
        std::ranges::copy(m_placesOfColumns[column], std::back_inserter(found));
    });
    return found;
}

std::optional<std::size_t> WalkMap::placeOf(const glm::dvec3& foot) const
{
    const double radius = m_course.slime().capsule.radius;
    std::optional<std::size_t> nearest;
    double least = 2.0 * radius + (m_course.space.isCoarse() ? 0.5 : 0.05);
    for (const std::size_t place : placesNear(planOf(foot), least)) {
        const double distance = glm::distance(footNearest(place, planOf(foot)), foot);
        if (distance < least) {
            least = distance;
            nearest = place;
        }
    }
    return nearest;
}

glm::dvec3 WalkMap::footNearest(std::size_t place, const glm::dvec2& spot) const
{
    const Stand& stand = m_places[place].stand;
    const Square& square = m_course.space.squareOf(m_places[place].room);
    const double margin = m_course.slime().capsule.radius;
    if (stand.isOnRim || square.half <= margin || m_places[place].inset == 0.0) {
        return stand.foot;
    }
    const glm::dvec2 nearest = square.nearestTo(spot);
    const double fall = glm::dot(nearest - square.centre, planOf(stand.normal)) / stand.normal.y;
    return raisedTo(nearest, stand.foot.y - fall);
}

std::size_t WalkMap::inwardOf(std::size_t place) const
{
    for (;;) {
        const auto insetOf = [&](std::size_t other) { return m_places[other].inset; };
        const auto best = std::ranges::max_element(neighboursOf(place), {}, insetOf);
        if (best == neighboursOf(place).end() || insetOf(*best) <= insetOf(place)) {
            return place;
        }
        place = *best;
    }
}

bool WalkMap::canStep(std::size_t from, std::size_t to) const
{
    const CapsuleSettings& capsule = m_course.slime().capsule;
    double allowed = capsule.stepHeight + 1e-6;
    const auto heightOf = [&](const Place& place) {
        const glm::dvec3& normal = place.stand.normal;
        if (place.stand.isOnRim) {
            return place.stand.foot.y + capsule.radius * (1.0 - normal.y);
        }
        allowed += place.stand.spread;
        return place.stand.foot.y;
    };
    const double first = heightOf(m_places[from]);
    const double second = heightOf(m_places[to]);
    if (std::abs(first - second) > allowed) {
        return false;
    }
    const double waist = std::max(first, second) + m_course.middle().y;
    return !m_course.space.isCoarse() ||
           !m_course.world().sweepBall(raisedTo(planOf(footOf(from)), waist),
                                       horizontal(footOf(to) - footOf(from)), 0.5 * capsule.radius);
}

void WalkMap::join()
{
    const SpaceMap& space = m_course.space;
    IndexLists::Entries steps;
    steps.reserve(IndexLists::mostNeighbours * m_places.size());
    DisjointSets areas(m_places.size());
    space.tree().forEachNeighbours([&](std::size_t first, std::size_t second) {
        for (const std::size_t one : m_placesOfColumns[first]) {
            for (const std::size_t other : m_placesOfColumns[second]) {
                if (canStep(one, other)) {
                    steps.emplace_back(one, other);
                    steps.emplace_back(other, one);
                    areas.join(one, other);
                }
            }
        }
    });
    m_neighbours = {m_places.size(), steps};
    steps.clear();
    for (std::size_t place = 0; place < m_places.size(); ++place) {
        m_places[place].area = areas.groupOf(place);
        steps.emplace_back(m_places[place].area, place);
    }
    m_placesOfAreas = {m_places.size(), steps};
}

/// A place is at an edge if its neighbours do not go all the way round it.
void WalkMap::measureInsets()
{
    const auto halfOf = [&](std::size_t place) {
        return m_course.space.squareOf(m_places[place].room).half;
    };
    std::deque<std::size_t> waiting;
    for (std::size_t place = 0; place < m_places.size(); ++place) {
        double shared = 0.0;
        for (const std::size_t other : neighboursOf(place)) {
            shared += std::min(halfOf(place), halfOf(other));
        }
        if (shared < 3.999 * halfOf(place)) {
            const bool isWide = halfOf(place) > m_course.slime().capsule.radius;
            m_places[place].inset =
                isWide && !m_course.space.isCoarse() ? std::min(roomy, halfOf(place)) : 0.0;
            waiting.push_back(place);
        }
    }
    for (; !waiting.empty(); waiting.pop_front()) {
        const std::size_t place = waiting.front();
        for (const std::size_t other : neighboursOf(place)) {
            const double inset = m_places[place].inset + halfOf(place) + halfOf(other);
            if (inset < m_places[other].inset - 1e-9) {
                m_places[other].inset = inset;
                waiting.push_back(other);
            }
        }
    }
}

void WalkMap::markHolds()
{
    constexpr double berth = 0.1; // m
    for (const std::size_t index : m_course.holds) {
        const Hold& hold = m_course.world().holds()[index];
        for (const glm::dvec3& middle : placesOn(hold, 0.5 * hold.radius)) {
            const glm::dvec3 foot = middle - m_course.middle();
            for (const std::size_t place : placesNear(planOf(foot), hold.radius + berth)) {
                if (glm::distance(footNearest(place, planOf(foot)), foot) < hold.radius + berth) {
                    m_places[place].isByHold = true;
                }
            }
        }
    }
}

} // namespace slimewright::reach
