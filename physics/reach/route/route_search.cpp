#include "physics/reach/route/route_search.h"

#include <algorithm>
#include <utility>

namespace slimewright::reach {
namespace {

/// For each metre walked. A route keeps away from edges, walls and holds where it can.
double tollOn(const WalkMap::Place& place)
{
    return 1.0 + 2.0 * (1.0 - place.inset / WalkMap::roomy) + (place.isByHold ? 30.0 : 0.0);
}

} // namespace

RouteSearch::RouteSearch(MoveGraph& graph, std::size_t from, const Effort& effort,
                         const Restrictions& restrictions)
    : m_graph(graph)
    , m_from(from)
    , m_effort(effort)
    , m_restrictions(restrictions)
    , m_visits(std::exchange(graph.spareVisits(), {}))
{
    m_effort.rehearsals = effort.rehearsals *
                          std::max(Effort::usualGoals, graph.course().targets.size()) /
                          Effort::usualGoals;
    if (m_visits.empty()) {
        m_visits.reserve(graph.size() + MoveGraph::usualPerches);
    }
    m_visits.resize(graph.size());
}

RouteSearch::~RouteSearch()
{
    for (const std::size_t node : m_visited) {
        m_visits[node] = {};
    }
    m_graph.spareVisits() = std::move(m_visits);
}

std::optional<Route> RouteSearch::toAnyOf(std::span<const Target> targets)
{
    m_targets = targets;
    findApproaches();
    offer(m_from, {0.0, m_from});
    const double dearest =
        3.0 * estimateFrom(m_graph.footOf(m_from)) + m_restrictions.longestDetour;
    while (!m_waiting.empty() && m_waiting.top().rank <= dearest &&
           !m_graph.course().stop.stop_requested()) {
        const Waiting next = m_waiting.top();
        m_waiting.pop();
        if (next.kind == Waiting::Kind::Arrival) {
            return routeTo(next);
        }
        if (next.kind == Waiting::Kind::Node) {
            settle(next.node);
        } else if (isWorthTrying(*next.link)) {
            m_graph.rehearse(*next.link);
            m_visits.resize(m_graph.size());
            follow(*next.link);
        }
    }
    return std::nullopt;
}

double RouteSearch::estimateFrom(const glm::dvec3& foot) const
{
    constexpr std::size_t mostWorthMeasuring = 16;
    if (m_targets.empty() || m_targets.size() > mostWorthMeasuring) {
        return 0.0;
    }
    double least = HUGE_VAL;
    for (const Target& target : m_targets) {
        least = std::min(least, glm::distance(foot, target.centre) - target.radius);
    }
    return std::max(0.0, least);
}

bool RouteSearch::isOpen(std::size_t node)
{
    return !m_graph.isPlace(node) || (!m_restrictions.places.contains(node) &&
                                      m_graph.admits(node, m_restrictions.carriedSize));
}

bool RouteSearch::isWorthTrying(const Link& link) const
{
    constexpr double sameLanding = 3.0; // m
    if (m_graph.rehearsals() >= m_effort.rehearsals ||
        m_graph.failuresLike(link) >= m_effort.failuresOfAKind) {
        return false;
    }
    const auto* drop = std::get_if<Leap>(&link.manoeuvre);
    if (link.aim == nullptr && drop != nullptr && m_graph.isPlace(link.from)) {
        const bool isOut = drop->aim.y <= m_graph.course().fallHeight;
        const std::optional<std::size_t> below =
            m_graph.ground().placeOf(isOut ? m_graph.course().start.capsule().foot : drop->aim);
        return !below || !hasReached(*below);
    }
    if (link.aim == nullptr) {
        return true;
    }
    if (link.aim->kind == Landmark::Kind::Target) {
        const std::string& id = m_graph.course().targets[link.aim->index].id;
        return std::ranges::count(m_targets, id, &Target::id) > 0;
    }
    const bool isNearALanding =
        std::ranges::any_of(m_landings.near(link.aim->aim, sameLanding), [&](std::size_t landing) {
            return m_graph.areaOf(landing) == link.aim->area &&
                   glm::distance(m_graph.footOf(landing), link.aim->aim) < sameLanding;
        });
    return !isNearALanding &&
           (link.aim->kind != Landmark::Kind::Ledge || !hasReached(link.aim->index));
}

Route RouteSearch::routeTo(const Waiting& arrival) const
{
    Route route{.legs = {{.link = arrival.link}}};
    if (const auto approach = m_approaches.find(arrival.node);
        arrival.link == nullptr && approach != m_approaches.end()) {
        route.end = approach->second.second;
    }
    for (std::size_t node = arrival.node;; node = m_visits[node].previous) {
        if (m_graph.isPlace(node)) {
            route.legs.back().walk.push_back(node);
        }
        if (node == m_from) {
            break;
        }
        if (m_visits[node].link != nullptr) {
            route.legs.push_back({.link = m_visits[node].link});
        }
    }
    std::ranges::reverse(route.legs);
    for (Route::Leg& leg : route.legs) {
        std::ranges::reverse(leg.walk);
    }
    return route;
}

/// The closer the surer, but nobody walks right into a requester.
void RouteSearch::findApproaches()
{
    constexpr double costOfDistance = 8.0; // for each m
    for (const Target& target : m_targets) {
        const double closeEnough = (target.instance ? 0.2 : 0.6) * target.radius;
        for (const std::size_t place : m_graph.landmarks().placesBy(target)) {
            const glm::dvec3 away = horizontal(m_graph.footOf(place) - target.centre);
            const glm::dvec2 spot = planOf(target.centre + limitLength(away, closeEnough));
            const glm::dvec3 foot = m_graph.ground().footNearest(place, spot);
            const double distance = glm::distance(foot, target.centre);
            if (distance < target.radius) {
                m_approaches.try_emplace(
                    place, costOfDistance * std::max(0.0, distance - closeEnough), foot);
            }
        }
    }
}

void RouteSearch::offer(std::size_t node, const Visit& visit)
{
    if (visit.cost < m_visits[node].cost && !hasReached(node) && (node == m_from || isOpen(node))) {
        m_visits[node] = visit;
        m_visited.push_back(node);
        m_waiting.push({visit.cost + estimateFrom(m_graph.footOf(node)), node});
    }
}

void RouteSearch::settle(std::size_t node)
{
    if (std::exchange(m_visits[node].isSettled, true)) {
        return;
    }
    const double cost = m_visits[node].cost;
    const WalkMap& ground = m_graph.ground();
    if (m_graph.isPlace(node) && m_targets.empty()) {
        // With no route to find, walking is free.
        for (const std::size_t place : ground.placesOfArea(m_graph.areaOf(node))) {
            m_visits[place] = {cost, node, nullptr, true};
            m_visited.push_back(place);
        }
        for (const std::size_t place : ground.placesOfArea(m_graph.areaOf(node))) {
            takeLinksFrom(place);
        }
        return;
    }
    if (m_graph.isPlace(node)) {
        const glm::dvec3& foot = ground.footOf(node);
        for (const std::size_t next : ground.neighboursOf(node)) {
            const double step = glm::distance(foot, ground.footOf(next));
            offer(next, {cost + step * tollOn(ground.places()[next]), node});
        }
        if (const auto approach = m_approaches.find(node); approach != m_approaches.end()) {
            m_waiting.push({cost + approach->second.first, node, Waiting::Kind::Arrival});
        }
    }
    takeLinksFrom(node);
}

void RouteSearch::takeLinksFrom(std::size_t node)
{
    for (Link* link : m_graph.linksFrom(node)) {
        if (m_restrictions.links.contains(link)) {
            continue;
        }
        if (link->state == Link::State::Untried) {
            const double rest =
                estimateFrom(link->aim != nullptr ? link->aim->aim : m_graph.footOf(node));
            m_waiting.push(
                {m_visits[node].cost + link->cost + rest, node, Waiting::Kind::Link, link});
        }
        follow(*link);
    }
}

void RouteSearch::follow(Link& link)
{
    if (link.state != Link::State::Works) {
        return;
    }
    const double cost = m_visits[link.from].cost + link.cost;
    if (isOpen(link.to)) {
        offer(link.to, {cost, link.from, &link});
        if (m_graph.areaOf(link.to) != m_graph.areaOf(link.from)) {
            m_landings.add(m_graph.footOf(link.to), link.to);
        }
    }
    // Whoever is to be handed something must be stood beside.
    const auto isPassed = [&](const Target& target) {
        const bool mustStop = !target.instance && m_restrictions.carriedSize > 0.0;
        return comesWithin(std::span(link.path).last(mustStop ? 1 : link.path.size()), target);
    };
    if (std::ranges::any_of(m_targets, isPassed)) {
        constexpr double costOfPassing = 4.0;
        m_waiting.push({cost + costOfPassing, link.from, Waiting::Kind::Arrival, &link});
    }
}

} // namespace slimewright::reach
