#include "physics/reach/bound/ball_reach.h"

#include "physics/reach/bound/grabs.h"

#include <algorithm>

namespace slimewright::reach {
namespace {

/// Where the rules put a ball that belongs to a foot there, clear of what is round it.
glm::dvec3 ballOf(const CollisionWorld& world, const Carrier& carrier, double size)
{
    CarriedBalls balls;
    balls.put(world, carrier, size);
    return balls.release(size);
}

} // namespace

BallReach::BallReach(const Course& course, const SpaceMap& space, const Airspace& capsule,
                     const Target& item)
    : m_course(course)
    , m_space(space)
    , m_capsule(capsule)
    , m_size(item.size)
    , m_lift(ballPlaceFor({{}, course.middle().y}, m_size).y - ballRadiusOf(m_size))
    , m_isReached(space.rooms().size())
    , m_isNodeReached(space.tree().size())
{
    const glm::dvec3 bottom =
        ballOfLyingItem(course.world(), item.centre + course.middle(), m_size) -
        worldUp * ballRadiusOf(m_size);
    const std::size_t first = space.roomAt(bottom);
    // A ball that has no room where it lies may be drawn out by any way.
    m_canBeTaken = space.rooms()[first].low > bottom.y + 0.01;
    enter(first);
    if (m_canBeTaken) {
        space.tree().forColumnsNear({planOf(bottom), 0.0}, item.radius, [&](std::size_t column) {
            enter(space.roomAt(raisedTo(space.tree().squareOf(column).centre, bottom.y)));
        });
    }

    const double farthest = item.radius + longestTrailOf(m_size);
    spread([&](std::size_t room, double low, double high) {
        return space.squareOf(room).distanceTo({planOf(bottom), 0.0}) <= farthest &&
               low <= bottom.y + farthest && high >= bottom.y - farthest;
    });
    m_canBeTaken = m_canBeTaken || std::ranges::any_of(m_rooms, [&](std::size_t room) {
                       return canBeTakenIn(room);
                   });
}

/// With a sheet between them, a small ball is too far from the middle of a capsule that is under
/// it.
bool BallReach::canBeTakenIn(std::size_t room) const
{
    const Room& own = m_space.rooms()[room];
    const double slack = cornerSlackOf(m_size);
    const bool isShielded =
        own.isOverSheet && ballRadiusOf(m_size) + 0.7 * m_course.middle().y > slack;
    return m_capsule.canBeNear(m_space.squareOf(room), own.low - m_lift, own.high - m_lift, slack,
                               [&](std::size_t ofCapsule) {
                                   const Room& below = m_course.space.rooms()[ofCapsule];
                                   return !isShielded || !below.isUnderSheet ||
                                          below.high >= own.low;
                               });
}

bool BallReach::canBeBroughtTo(std::span<const Target> requesters)
{
    const auto isWithCapsule = [&](std::size_t room) { return isWithCapsuleIn(room); };
    const auto isThere = [&](const Target& requester) {
        return m_capsule.canTouch(requester.centre, requester.radius, isWithCapsule);
    };
    m_spreadFrom = 0;
    while (m_canBeTaken && m_spreadFrom < m_rooms.size() && !m_course.stop.stop_requested()) {
        spread([&](std::size_t room, double low, double high) {
            return isByCapsule(room, low, high, longestTrailOf(m_size));
        });
        if (std::ranges::any_of(requesters, isThere)) {
            return true;
        }
        for (std::size_t index = 0; index < m_spreadFrom; ++index) {
            letFall(m_rooms[index]);
        }
        carryThroughWalls();
    }
    return false;
}

bool BallReach::isStoppedAt(const glm::dvec3& gap) const
{
    const double distance = 1.0 + m_size;
    bool hasCome = false;
    bool hasRoomBeyond = false;
    m_space.tree().forColumnsNear({planOf(gap), 0.0}, distance, [&](std::size_t column) {
        const std::size_t room =
            m_space.roomAt(raisedTo(m_space.tree().squareOf(column).centre, gap.y));
        if (m_space.rooms()[room].low <= gap.y) {
            (m_isReached[room] ? hasCome : hasRoomBeyond) = true;
        }
    });
    return hasCome && hasRoomBeyond;
}

bool BallReach::isNear(const Square& square, double low, double high, double distance) const
{
    const ColumnTree& tree = m_space.tree();
    const auto mayBeNear = [&](std::size_t node) {
        return m_isNodeReached[node] && tree.squareOf(node).distanceTo(square) <= distance;
    };
    return tree.anyColumn(mayBeNear, [&](std::size_t column) {
        return std::ranges::any_of(m_space.roomsIn(column), [&](std::size_t room) {
            const Room& own = m_space.rooms()[room];
            return m_isReached[room] && own.low <= high + distance && own.high >= low - distance;
        });
    });
}

bool BallReach::isByCapsule(std::size_t room, double low, double high, double slack) const
{
    return m_capsule.canBeNear(m_space.squareOf(room), low - m_lift, high - m_lift, slack);
}

bool BallReach::isWithCapsuleIn(std::size_t capsuleRoom) const
{
    const SpaceMap& space = m_course.space;
    return isNear(space.squareOf(capsuleRoom), space.rooms()[capsuleRoom].low + m_lift,
                  m_capsule.topOf(capsuleRoom) + m_lift, longestTrailOf(m_size));
}

void BallReach::enter(std::size_t room)
{
    if (m_isReached[room]) {
        return;
    }
    m_isReached[room] = true;
    m_rooms.push_back(room);
    for (std::size_t node = m_space.rooms()[room].column; !m_isNodeReached[node];
         node = m_space.tree().parentOf(node)) {
        m_isNodeReached[node] = true;
    }
}

void BallReach::putAt(const glm::dvec3& foot)
{
    const glm::dvec3 ball = ballOf(m_course.world(), {foot, m_course.middle().y}, m_size);
    enter(m_space.roomAt(ball - worldUp * ballRadiusOf(m_size)));
}

void BallReach::spread(const Passable& isPassable)
{
    for (; m_spreadFrom < m_rooms.size(); ++m_spreadFrom) {
        const std::size_t room = m_rooms[m_spreadFrom];
        for (const std::size_t beside : m_roomsBeside[room]) {
            const Room& one = m_space.rooms()[room];
            const Room& other = m_space.rooms()[beside];
            if (!m_isReached[beside] &&
                isPassable(beside, std::max(one.low, other.low), std::min(one.high, other.high))) {
                enter(beside);
            }
        }
    }
}

void BallReach::letFall(std::size_t room)
{
    const double floor = m_space.rooms()[room].low;
    if (floor < m_course.fallHeight) {
        putAt(m_course.start.capsule().foot);
        return;
    }
    const glm::dvec3 from = raisedTo(m_space.squareOf(room).centre, floor + m_size);
    const glm::dvec3 fall = worldUp * (m_course.fallHeight - from.y);
    const auto hit = m_course.world().sweepBall(from, fall, fallingRadiusOf(m_size));
    if (hit && -fall.y * hit->fraction > 2.0 * m_size) {
        const glm::dvec3 end = from + fall * hit->fraction;
        if (const std::size_t below = m_space.roomAt(end); m_space.rooms()[below].low <= end.y) {
            enter(below);
        }
    }
}

void BallReach::carryThroughWalls()
{
    const auto isWithCapsule = [&](std::size_t room) { return isWithCapsuleIn(room); };
    for (const Hold& hold : m_course.world().holds()) {
        if (canCatch(m_course, m_capsule, hold, isWithCapsule)) {
            for (const glm::dvec3& place : placesOn(hold, m_size)) {
                putAt(place - m_course.middle());
            }
        }
    }
    const double farthest =
        longestTrailOf(m_size) + m_course.abilities.mantleReach + m_course.abilities.mantleRise;
    for (const Footing& footing : m_course.space.footings()) {
        const Square& square = m_course.space.squareOf(footing.room);
        const glm::dvec3 foot = raisedTo(square.centre, footing.high);
        const bool isThereAlready = isNear(square, foot.y, foot.y + m_lift, 0.0);
        if (!isThereAlready && !m_course.stop.stop_requested() &&
            isNear(square, foot.y, foot.y, farthest) &&
            canMantleOnto(m_course, m_capsule, footing, isWithCapsule)) {
            putAt(foot);
        }
    }
}

} // namespace slimewright::reach
