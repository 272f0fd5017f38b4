#include "physics/reach/route/move_graph.h"

#include "physics/bodies/capsule/clinging.h"
#include "physics/bodies/capsule/move.h"
#include "physics/reach/gaps.h"

#include <algorithm>

namespace slimewright::reach {
namespace {

constexpr double travelStep = 0.9;      // m
constexpr double longestTravel = 100.0; // m
constexpr double costOfAMove = 2.0;     // m
constexpr double costOfFallingOut = 200.0;

/// A route would rather go a long way round than make a jump that is only just possible.
double costOfHardness(double hardness)
{
    return 40.0 * std::pow(std::max(0.0, hardness), 4.0);
}

/// Where the foot must stop, if a step that way would take the handle out of its volume.
std::optional<glm::dvec3> brinkOf(const Hold& handle, const Capsule& capsule, const glm::dvec3& way,
                                  const SwarmSlime& slime)
{
    const glm::dvec3 stride =
        laidOnto(way, handle.wallNormal) * (handle.speed * slime.world.tickSeconds());
    const glm::dvec3 from = nearestPlaceOf(handle, capsule, {});
    double strides = 0.0;
    while (stride != glm::dvec3(0.0) && strides * glm::length(stride) < 2.0 * travelStep) {
        if (!handle.volume.contains(from + stride * (strides + 1.0))) {
            return strides > 2.0 ? std::optional(capsule.foot + stride * (strides - 1.5))
                                 : std::nullopt;
        }
        strides += 1.0;
    }
    return std::nullopt;
}

} // namespace

MoveGraph::MoveGraph(const Course& course, RehearsalBook book)
    : m_course(course)
    , m_book(std::move(book))
{
    m_nodes.reserve(m_ground.places().size() + usualPerches);
    m_nodes.resize(m_ground.places().size());
    for (const Landmark& landmark : m_landmarks.all()) {
        if (landmark.kind == Landmark::Kind::Ledge) {
            m_nodes[landmark.index].edges.push_back(&landmark);
        }
        for (const auto& [place, foot] : m_landmarks.groundBefore(landmark)) {
            const bool isADrop =
                landmark.kind == Landmark::Kind::Ledge && foot.y > landmark.top + 0.5;
            if (!isADrop && m_landmarks.shortfallOf(foot, landmark).hardness <= 1.0) {
                addLeap(place, foot, nullptr, landmark);
            }
        }
    }
}

const glm::dvec3& MoveGraph::footOf(std::size_t node) const
{
    return isPlace(node) ? m_ground.footOf(node)
                         : m_perches[node - m_ground.places().size()].capsule.foot;
}

std::size_t MoveGraph::areaOf(std::size_t node) const
{
    return isPlace(node) ? m_ground.places()[node].area
                         : m_perches[node - m_ground.places().size()].area;
}

std::optional<std::size_t> MoveGraph::nodeOf(const Capsule& capsule)
{
    if (!capsule.grip) {
        return capsule.isOnGround ? m_ground.placeOf(capsule.foot) : std::nullopt;
    }
    const std::optional<std::size_t> area = m_landmarks.areaOf(capsule);
    return area ? std::optional(perchFor(capsule, *area, true, 0.1)) : std::nullopt;
}

std::span<Link* const> MoveGraph::linksFrom(std::size_t node)
{
    for (const Landmark* edge : std::exchange(m_nodes[node].edges, {})) {
        addDropFrom(*edge);
        addLeapsFrom(node, edge->aim, edge);
    }
    if (!isPlace(node)) {
        Perch& perch = m_perches[node - m_ground.places().size()];
        if (!std::exchange(perch.hasLinks, true)) {
            addTravelFrom(node, perch);
            addLeapsFrom(node, perch.capsule.foot, nullptr);
        }
    }
    return m_nodes[node].links;
}

void MoveGraph::rehearse(Link& link)
{
    link.state = Link::State::Failed;
    const Attempt attempt = attemptOf(link);
    if (link.aim == nullptr) {
        ++m_rehearsals;
        if (const auto outcome = m_book.outcomeOf(m_course, attempt.from, link.manoeuvre);
            outcome->isMade) {
            succeed(link, outcome->end, outcome->kind, outcome->path);
        }
    } else if (m_landmarks.isInSight(link.takeOff, *link.aim)) {
        ++m_rehearsals;
        if (const std::optional<LeapFinder::Success> success = m_leaps.find(attempt)) {
            link.manoeuvre = success->leap;
            const Rehearsal& rehearsal = success->rehearsal;
            succeed(link, rehearsal.capsule(), rehearsal.kind(), rehearsal.path());
        } else {
            ++m_failures[likenessOf(link)];
        }
    }
}

int MoveGraph::failuresLike(const Link& link) const
{
    const auto found = link.aim != nullptr ? m_failures.find(likenessOf(link)) : m_failures.end();
    return found != m_failures.end() ? found->second : 0;
}

std::optional<double> MoveGraph::heightToSpare(Link& link) const
{
    const auto* leap = std::get_if<Leap>(&link.manoeuvre);
    if (!link.heightToSpare && link.aim != nullptr && leap != nullptr && leap->charge) {
        link.heightToSpare = m_leaps.heightToSpare(attemptOf(link));
    }
    return link.heightToSpare;
}

bool MoveGraph::admits(std::size_t place, double size)
{
    const WalkMap::Place& own = m_ground.places()[place];
    const double headroom = m_course.space.rooms()[own.room].high - own.stand.foot.y;
    if (size == 0.0 || (own.inset >= size && headroom >= size)) {
        return true;
    }
    std::vector<std::optional<bool>>& known = m_admitted[size];
    known.resize(m_ground.places().size());
    if (!known[place]) {
        const glm::dvec3 ball = ballPlaceFor({own.stand.foot, m_course.middle().y}, size);
        known[place] = !narrowsAt(m_course.world(), ball, 2.0 * ballRadiusOf(size));
    }
    return known[place].value_or(true);
}

MoveGraph::Likeness MoveGraph::likenessOf(const Link& link) const
{
    constexpr double sameSpot = 3.0; // m
    return {areaOf(link.from), link.aim->area, cellOf(link.aim->foot, sameSpot)};
}

Attempt MoveGraph::attemptOf(const Link& link) const
{
    if (!isPlace(link.from)) {
        return {m_perches[link.from - m_ground.places().size()].capsule, nullptr, link.aim};
    }
    Capsule capsule =
        placeCapsule(m_course.world(), m_course.slime(), link.takeOff, {1.0, 0.0, 0.0});
    capsule.isOnGround = true;
    return {capsule, link.edge, link.aim};
}

std::size_t MoveGraph::perchFor(const Capsule& capsule, std::size_t area, bool isEntry,
                                double within)
{
    for (const std::size_t node : m_perchGrid.near(capsule.foot, within)) {
        const Capsule& other = m_perches[node - m_ground.places().size()].capsule;
        const bool isSameSide = glm::dot(other.grip.value_or(Grip{}).normal,
                                         capsule.grip.value_or(Grip{}).normal) > 0.0;
        if (areaOf(node) == area && glm::distance(other.foot, capsule.foot) <= within &&
            (isSameSide || other.grip.value_or(Grip{}).kind != Grip::Kind::Surface)) {
            return node;
        }
    }
    m_perchGrid.add(capsule.foot, m_nodes.size());
    m_perches.push_back({capsule, area, isEntry});
    m_nodes.emplace_back();
    return m_nodes.size() - 1;
}

void MoveGraph::addLink(Link link)
{
    m_links.push_back(std::move(link));
    m_nodes[m_links.back().from].links.push_back(&m_links.back());
}

void MoveGraph::addLeap(std::size_t node, const glm::dvec3& takeOff, const Landmark* edge,
                        const Landmark& aim)
{
    const double hardness =
        m_landmarks.shortfallOf(edge != nullptr ? edge->foot : takeOff, aim).hardness;
    addLink({.from = node,
             .takeOff = takeOff,
             .cost = costOfAMove + costOfHardness(hardness) + glm::distance(takeOff, aim.aim),
             .edge = edge,
             .aim = &aim});
}

/// To the easiest landmark of each area that is in range.
void MoveGraph::addLeapsFrom(std::size_t node, const glm::dvec3& takeOff, const Landmark* edge)
{
    constexpr std::size_t mostAreas = 10;
    constexpr double longestDrop = 30.0; // m
    glm::dvec3 from = edge != nullptr ? edge->foot : takeOff;
    if (const std::optional<std::size_t> index = m_landmarks.holdOfArea(areaOf(node))) {
        const Hold& hold = m_course.world().holds()[*index];
        from.y += hold.kind == Hold::Kind::Point ? hold.radius : 0.0;
    }

    using Ranked = std::pair<double, const Landmark*>;
    std::map<std::size_t, Ranked> easiest;
    for (const std::size_t index :
         m_landmarks.near(from, m_course.abilities.rangeTo(-longestDrop))) {
        const Landmark& aim = m_landmarks.all()[index];
        const bool isBehind = edge != nullptr && glm::dot(aim.foot - from, edge->outward) < -0.1;
        const bool isOwnEdge = aim.area == areaOf(node) &&
                               (edge == nullptr || glm::dot(aim.outward, edge->outward) > -0.5);
        if (isBehind || isOwnEdge) {
            continue;
        }
        if (const double hardness = m_landmarks.shortfallOf(from, aim).hardness; hardness <= 1.02) {
            const Ranked ranked(hardness + 0.02 * glm::distance(from, aim.foot), &aim);
            Ranked& best = easiest.try_emplace(aim.area, ranked).first->second;
            best = ranked.first < best.first ? ranked : best;
        }
    }
    std::vector<Ranked> ranking;
    std::ranges::transform(easiest, std::back_inserter(ranking),
                           [](const auto& entry) { return entry.second; });
    std::ranges::sort(ranking);
    // Areas that can be walked to crowd out the others, so the higher are all kept.
    for (std::size_t rank = 0; rank < ranking.size(); ++rank) {
        if (rank < mostAreas || ranking[rank].second->foot.y > from.y - 1.0) {
            addLeap(node, takeOff, edge, *ranking[rank].second);
        }
    }
}

void MoveGraph::addDropFrom(const Landmark& edge)
{
    const glm::dvec3 over = edge.foot + edge.outward * (0.25 + m_course.slime().capsule.radius);
    glm::dvec3 aim = raisedTo(planOf(over), m_course.fallHeight);
    for (const std::size_t place : m_ground.placesAt(planOf(over))) {
        const double height = m_ground.footOf(place).y;
        aim.y = height < edge.foot.y ? std::max(aim.y, height) : aim.y;
    }
    const double cost =
        aim.y > m_course.fallHeight ? glm::distance(edge.aim, aim) : costOfFallingOut;
    addLink({.from = edge.index,
             .takeOff = edge.aim,
             .cost = costOfAMove + cost,
             .manoeuvre = Leap{aim}});
}

void MoveGraph::addTravelFrom(std::size_t node, const Perch& perch)
{
    const Grip grip = perch.capsule.grip.value_or(Grip{});
    const auto add = [&](const Manoeuvre& manoeuvre, double cost) {
        addLink(
            {.from = node, .takeOff = perch.capsule.foot, .cost = cost, .manoeuvre = manoeuvre});
    };
    const glm::dvec3 inward = directionOr(horizontal(-grip.normal), {1.0, 0.0, 0.0});
    const glm::dvec3 aside = glm::cross(inward, worldUp);
    std::vector<glm::dvec3> ways = {inward, -inward, aside, -aside};
    std::size_t waysToTheEnd = 2;
    const Hold* hold = m_course.world().findHold(grip.hold);
    if (hold != nullptr && hold->path) {
        const glm::dvec3 tangent = hold->path->directionAt(grip.along);
        const glm::dvec3 along =
            std::abs(tangent.y) < 0.9 ? glm::normalize(horizontal(tangent)) : inward;
        ways = {along, -along};
    } else if (grip.kind == Grip::Kind::Point) {
        waysToTheEnd = 0;
    }
    for (std::size_t way = 0; way < ways.size(); ++way) {
        const bool isPoint = grip.kind == Grip::Kind::Point;
        add(Travel{ways[way], isPoint ? longestTravel : travelStep}, costOfAMove);
        if (perch.isEntry && way < waysToTheEnd) {
            add(Travel{ways[way], longestTravel}, costOfAMove);
        }
        // The best jump off a handle is from the very edge of its volume.
        if (hold != nullptr && grip.kind == Grip::Kind::Handle) {
            if (const auto brink = brinkOf(*hold, perch.capsule, ways[way], m_course.slime())) {
                add(Travel{ways[way], longestTravel, brink}, costOfAMove);
            }
        }
    }
    // Letting go takes the least of jumps, and must come down clear of a rail or be caught again.
    const auto letGoToward = [&](const glm::dvec3& way, double distance) {
        add(Leap{perch.capsule.foot + way * distance, 0.0}, 3.0 * costOfAMove);
    };
    if (hold != nullptr && hold->path) {
        const glm::dvec3 across = glm::cross(ways.front(), worldUp);
        for (const glm::dvec3& way : {ways.front(), ways.back(), across, -across}) {
            letGoToward(way, hold->radius + 0.3);
        }
    } else if (perch.isEntry) {
        letGoToward(-inward, 1.0 + m_course.slime().capsule.radius);
    }
}

void MoveGraph::succeed(Link& link, const Capsule& end, MoveKind kind, std::vector<glm::dvec3> path)
{
    const std::optional<std::size_t> area = m_landmarks.areaOf(end);
    if (!area) {
        return;
    }
    const auto* travel = std::get_if<Travel>(&link.manoeuvre);
    const bool isStep = travel != nullptr && *area == areaOf(link.from);
    const double samePerch = (isStep ? 0.65 : 0.3) * travelStep;
    link.to = end.grip ? perchFor(end, *area, !isStep, isStep && travel->brink ? 0.1 : samePerch)
                       : m_ground.placeOf(end.foot).value_or(link.from);
    link.state = Link::State::Works;
    link.kind = kind;
    link.path = std::move(path);
    link.cost = std::max(link.cost, costOfAMove + lengthOf(link.path) +
                                        (link.kind == MoveKind::Respawn ? costOfFallingOut : 0.0));
}

} // namespace slimewright::reach
