#include "physics/reach/survey.h"

#include <fmt/format.h>

#include <algorithm>

namespace slimewright::reach {
namespace {

Finding unreachable(std::string reason, std::optional<Miss> miss = {})
{
    return {Verdict::Unreachable, std::move(reason), std::move(miss)};
}

double largestItemOf(const Catalogue& catalogue)
{
    double largest = 0.0;
    for (const ItemInfo& type : catalogue.types) {
        largest = std::max(largest, type.size);
    }
    return largest;
}

/// Items are picked up from the capsule's middle, which may be too far above one on the ground.
std::optional<double> depthBelowReach(const Course& course, const Target& target)
{
    constexpr double resting = 0.05; // m
    const double depth = target.position.y - target.centre.y - target.radius;
    const bool isOnGround =
        course.world()
            .sweepBall(target.position + worldUp * resting, worldUp * (-2.0 * resting), 0.0)
            .has_value();
    return depth > 0.0 && isOnGround ? std::optional(depth) : std::nullopt;
}

} // namespace

Survey::Survey(const LevelSetup& setup, const std::stop_token& stop, Detail detail,
               const Groundwork& earlier)
    : m_course(setup, stop, detail, earlier.maps)
    , m_graph(m_course, {setup.level, m_course, earlier.rehearsals.get()})
    , m_isExplored(m_graph.size())
{
}

const std::vector<Gap>& Survey::gaps()
{
    if (!m_gaps) {
        m_gaps = gapsOf(m_course, m_graph.ground(), largestItemOf(m_course.catalogue()));
    }
    return *m_gaps;
}

const OuterReach& Survey::outer()
{
    if (m_outer) {
        return *m_outer;
    }
    OuterReach::Known known;
    for (std::size_t node = 0; node < m_isExplored.size(); ++node) {
        if (m_isExplored[node] && m_graph.isPlace(node)) {
            known.footings.push_back(m_graph.ground().places()[node].footing);
        } else if (const auto hold = m_graph.landmarks().holdOfArea(m_graph.areaOf(node));
                   hold && m_isExplored[node]) {
            known.holds.push_back(*hold);
        }
    }
    for (std::size_t target = 0; target < m_course.targets.size(); ++target) {
        if (hasComeBy(m_course.targets[target])) {
            known.targets.push_back(target);
        }
    }
    return m_outer.emplace(m_course, known);
}

MissFinder& Survey::misses()
{
    if (m_misses) {
        return *m_misses;
    }
    const WalkMap& ground = m_graph.ground();
    const Landmarks& landmarks = m_graph.landmarks();
    for (const WalkMap::Place& place : ground.places()) {
        if (outer().hasReached(place.footing)) {
            m_areasWithinReach.insert(place.area);
        }
    }
    for (const Landmark& landmark : landmarks.all()) {
        const bool isHold = landmark.kind == Landmark::Kind::Hold;
        const bool isWall = landmark.kind == Landmark::Kind::Wall;
        if ((isHold && outer().hasCaught(landmark.index)) ||
            (isWall && outer().hasReached(landmark.index))) {
            m_areasWithinReach.insert(landmark.area);
        }
    }
    m_misses =
        std::make_unique<MissFinder>(m_course, ground, landmarks, gaps(), [this](std::size_t area) {
            return m_areasWithinReach.contains(area);
        });
    return *m_misses;
}

void Survey::explore(const Effort& effort)
{
    Rehearsal settling(m_course, m_course.slime(), m_course.start.capsule());
    const auto start = comeToRest(settling) ? m_graph.nodeOf(settling.capsule()) : std::nullopt;
    if (!start) {
        return;
    }
    const Restrictions none;
    RouteSearch search(m_graph, *start, effort, none);
    search.toAnyOf({});
    m_isExplored.resize(m_graph.size());
    for (std::size_t node = 0; node < m_isExplored.size(); ++node) {
        m_isExplored[node] = m_isExplored[node] || search.hasReached(node);
    }
}

bool Survey::hasComeBy(const Target& target) const
{
    return std::ranges::any_of(m_graph.landmarks().placesBy(target),
                               [&](std::size_t place) { return m_isExplored[place]; });
}

Survey::Surfaces Survey::surfaces() const
{
    const double radius = m_course.slime().capsule.radius;
    const std::vector<WalkMap::Place>& places = m_graph.ground().places();
    std::vector<ReachTile> tiles;
    std::vector<std::size_t> placesOfTiles;
    tiles.reserve(places.size());
    for (std::size_t index = 0; index < places.size(); ++index) {
        const Stand& stand = places[index].stand;
        if (!stand.isOnRim) {
            tiles.push_back(
                {stand.foot - worldUp * (radius * (1.0 / stand.normal.y - 1.0) - stand.bulge),
                 glm::dvec2(m_course.space.squareOf(places[index].room).half), stand.normal});
            placesOfTiles.push_back(index);
        }
    }
    return {TileRows(std::move(tiles)), std::move(placesOfTiles)};
}

void Survey::prepareTiles()
{
    m_surfaces = std::async(std::launch::async, [this] {
        std::ignore = m_course.space.roomsBeside();
        return surfaces();
    });
}

std::vector<ReachTile> Survey::tiles()
{
    if (!m_surfaces.valid()) {
        prepareTiles();
    }
    // If the bound is needed, it is worked out while the other thread is still sorting.
    const std::vector<WalkMap::Place>& places = m_graph.ground().places();
    for (std::size_t place = 0; place < places.size() && !m_outer; ++place) {
        if (!places[place].stand.isOnRim) {
            reachOf(place);
        }
    }
    const Surfaces& all = m_surfaces.get();
    return all.rows.merged([&](std::size_t tile) { return reachOf(all.places[tile]); });
}

Finding Survey::ruleOut(std::size_t target)
{
    const Target& own = m_course.targets[target];
    if (hasComeBy(own) || outer().hasTouched(target)) {
        return {};
    }
    if (const std::optional<double> lack = depthBelowReach(m_course, own)) {
        return unreachable(
            fmt::format("it lies {} too low for so tall a slime to pick up", metresText(*lack)));
    }
    if (const std::optional<Miss> miss = misses().missOf(target)) {
        return unreachable(miss->words(), miss);
    }
    if (own.centre.y + own.radius < m_course.fallHeight) {
        return unreachable("it is below the level's fall height");
    }
    const auto isInside = [](const Solid& /*solid*/, const Nearest& nearest) {
        return nearest.distance < 0.0;
    };
    const glm::dvec3 middle = own.centre + m_course.middle();
    if (m_course.world().nearestSurface(middle, 0.01, isInside)) {
        return unreachable("it is inside " + m_course.nameNear(middle));
    }
    if (const Solid* shell = m_course.space.shells().shellRound(middle, m_course.world())) {
        return unreachable("it is inside " + m_course.ownerOf(*shell).name);
    }
    return unreachable("it is closed in, or far from anywhere to jump from");
}

Finding Survey::ruleOutIfShutIn(const Target& item) const
{
    const glm::dvec3 ball =
        ballOfLyingItem(m_course.world(), item.centre + m_course.middle(), item.size);
    const Solid* shell =
        item.instance ? m_course.space.shells().shellRound(ball, m_course.world()) : nullptr;
    return shell != nullptr ? unreachable("it is inside " + m_course.ownerOf(*shell).name)
                            : Finding{};
}

Finding Survey::ruleOutTaking(const Target& item)
{
    const double farthest = item.radius + longestTrailOf(item.size);
    const SpaceMap around(m_course.world(),
                          {Traveller::ball(ballRadiusOf(item.size)), Detail::Local,
                           Bounds::around(item.position).grownBy(farthest)},
                          m_course.stop);
    const OuterReach near(outer(), item.position,
                          farthest + cornerSlackOf(item.size) + item.size +
                              m_course.slime().capsule.height);
    const BallReach ball(m_course, around, near.air(), item);
    return ball.canBeTaken() ? Finding{} : stoppedAtAGap(ball, item, "a wall is in the way");
}

Finding Survey::ruleOutCarrying(const Target& item, std::span<const Target> requesters)
{
    const OuterReach onward(outer(), item);
    if (std::ranges::none_of(requesters, [&](const Target& requester) {
            return onward.air().canTouch(requester.centre, requester.radius);
        })) {
        return unreachable(fmt::format("there is no way back from {}", item.name));
    }
    BallReach ball(m_course, spaceFor(item), onward.air(), item);
    return ball.canBeBroughtTo(requesters)
               ? Finding{}
               : stoppedAtAGap(ball, item, fmt::format("{} fits through no way there", item.name));
}

Verdict Survey::reachOf(std::size_t place)
{
    if (m_isExplored[place]) {
        return Verdict::Reachable;
    }
    return outer().hasReached(m_graph.ground().places()[place].footing) ? Verdict::Unknown
                                                                        : Verdict::Unreachable;
}

const SpaceMap& Survey::spaceFor(const Target& item)
{
    // Only one is kept, since each may take as much memory as the capsule's.
    if (!m_ballSpace || m_ballSize != item.size) {
        m_ballSize = item.size;
        return m_ballSpace.emplace(
            m_course.world(),
            MapPlan{Traveller::ball(ballRadiusOf(item.size)), Detail::Full, m_course.extent},
            m_course.stop);
    }
    return *m_ballSpace;
}

/// Of the gaps that the ball gets to and does not fit, the widest is the nearest miss.
Finding Survey::stoppedAtAGap(const BallReach& ball, const Target& item,
                              const std::string& otherwise)
{
    const double size = item.size;
    const Gap* widest = nullptr;
    for (const Gap& gap : gaps()) {
        if (!gap.admitsItem(size) &&
            (widest == nullptr || gap.narrows.width > widest->narrows.width) &&
            ball.isStoppedAt(gap.middle)) {
            widest = &gap;
        }
    }
    if (widest == nullptr) {
        return unreachable(otherwise);
    }
    const Miss miss = missAt(*widest, size);
    return unreachable(fmt::format("{} for {}", miss.words(), item.name), miss);
}

} // namespace slimewright::reach
