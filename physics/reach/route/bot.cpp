#include "physics/reach/route/bot.h"

#include "physics/reach/gaps.h"
#include "physics/reach/request_supply.h"

#include <algorithm>

namespace slimewright::reach {
namespace {

/// A straight stretch keeps only its ends.
void extend(std::vector<glm::dvec3>& path, const glm::dvec3& foot)
{
    constexpr double shortestStep = 0.05; // m
    constexpr double straight = 0.9999;   // the cosine of the turn
    if (!path.empty() && glm::distance(path.back(), foot) <= shortestStep) {
        return;
    }
    if (path.size() > 1 &&
        glm::dot(glm::normalize(foot - path.back()),
                 glm::normalize(path.back() - path[path.size() - 2])) > straight) {
        path.pop_back();
    }
    path.push_back(foot);
}

/// The level direction to a requester from the nearest other one.
glm::dvec3 awayFromOthers(const Course& course, const Target& requester)
{
    glm::dvec3 away(0.0);
    double least = HUGE_VAL;
    for (const Target& other : course.targets) {
        const double distance = glm::distance(other.centre, requester.centre);
        if (!other.instance && other.id != requester.id && distance < least) {
            least = distance;
            away = directionOr(horizontal(requester.centre - other.centre), {});
        }
    }
    return away;
}

} // namespace

Bot::Bot(MoveGraph& graph, bool isHasty)
    : m_graph(&graph)
    , m_isHasty(isHasty || graph.course().space.isDraft())
    , m_game(graph.course().start.withoutSpheres())
{
}

void Bot::useGraph(MoveGraph& graph)
{
    m_graph = &graph;
    m_links.clear();
    startMeasuring();
}

bool Bot::step(const Input& input)
{
    const Input played = withRoomMade(input);
    m_game.step(played);
    m_ticks.push_back({played, capsule().foot, carriedSize(), hasRespawn(m_game.events()),
                       capsule().isOnGround, m_links.size()});
    const auto isLoss = [&](const PlayEvent& event) {
        return event.type == PlayEvent::Type::ItemStripped &&
               std::ranges::any_of(m_kept, [&](const auto& kept) {
                   return quests().catalogue->types[kept.first].key == event.subject;
               });
    };
    return std::ranges::none_of(m_game.events(), isLoss) &&
           !m_graph->course().stop.stop_requested();
}

bool Bot::reach(const Target& target)
{
    if (target.instance) {
        m_wantedType = quests().catalogue->instances[*target.instance].type;
    }
    const bool hasBeen = hasReached(target, m_firstMeasuredTick);
    const std::size_t firstTick = ticks();
    return go({&target, 1}, [&] { return hasBeen || hasReached(target, firstTick); });
}

bool Bot::gather(const Catalogue::Need& need)
{
    const Catalogue& catalogue = *quests().catalogue;
    const auto held = [&] { return quests().inventory.countOf(need.type); };
    m_kept[need.type] = need.count;
    while (held() < need.count) {
        // An item that has been dropped is no longer where the level has it.
        std::vector<Target> lying;
        for (Target target : m_graph->course().targets) {
            if (target.instance && catalogue.instances[*target.instance].type == need.type &&
                quests().items[*target.instance].place == ItemState::Place::Lying) {
                target.centre += quests().items[*target.instance].position - target.position;
                lying.push_back(target);
            }
        }
        const int before = held();
        m_wantedType = need.type;
        if (lying.empty() || !go(lying, [&] { return held() > before; })) {
            return false;
        }
    }
    return true;
}

bool Bot::visit(std::span<const Target> requesters)
{
    return go(requesters, [&] {
        return std::ranges::any_of(requesters, [&](const Target& requester) {
            return glm::distance(capsule().foot, requester.centre) <= requester.radius;
        });
    });
}

bool Bot::finish(std::size_t request, std::span<const Target> requesters)
{
    // The smallest go through the most gaps, so they are fetched first.
    const Catalogue& catalogue = *quests().catalogue;
    std::vector<Catalogue::Need> needs = catalogue.requests[request].needs;
    std::ranges::stable_sort(
        needs, {}, [&](const Catalogue::Need& need) { return catalogue.types[need.type].size; });
    if (!std::ranges::all_of(needs, [&](const Catalogue::Need& need) { return gather(need); }) ||
        !visit(requesters)) {
        return false;
    }
    if (turnIn(request)) {
        return true;
    }
    // Another requester may be nearer. It is not on the side away from it, or else very close by.
    for (const double fraction : {0.4, 0.0}) {
        std::vector<Target> spots(requesters.begin(), requesters.end());
        for (Target& spot : spots) {
            spot.centre += awayFromOthers(m_graph->course(), spot) * (fraction * spot.radius);
            spot.radius *= 0.2;
        }
        if (visit(spots) && turnIn(request)) {
            return true;
        }
    }
    return false;
}

bool Bot::attempt(const std::function<bool()>& task)
{
    const Checkpoint before = checkpoint();
    if (task()) {
        return true;
    }
    returnTo(before);
    m_kept.clear();
    m_wantedType.reset();
    return false;
}

bool Bot::hasReached(const Target& target, std::size_t firstTick) const
{
    if (target.instance) {
        return quests().items[*target.instance].wasFound;
    }
    return std::ranges::any_of(std::span(m_ticks).subspan(firstTick), [&](const Tick& tick) {
        return glm::distance(tick.foot, target.centre) <= target.radius;
    });
}

Bounds Bot::boundsSince(std::size_t firstTick) const
{
    Bounds bounds = Bounds::around(capsule().foot);
    for (const Tick& tick : std::span(m_ticks).subspan(firstTick)) {
        bounds.include(tick.foot);
    }
    return bounds;
}

bool Bot::hasRoomFor(std::size_t request) const
{
    return fitsIn(*quests().catalogue, request, quests().progress.capacity);
}

Bot Bot::asItWasAt(double distance, const glm::dvec3& point) const
{
    Bot earlier(*m_graph, m_isHasty);
    const auto last = std::ranges::find_if(m_ticks.rbegin(), m_ticks.rend(), [&](const Tick& tick) {
        return tick.isOnGround && glm::distance(tick.foot, point) >= distance;
    });
    earlier.m_ticks.assign(m_ticks.begin(), last.base());
    for (const Tick& tick : earlier.m_ticks) {
        earlier.m_game.step(tick.input);
    }
    earlier.m_links = m_links;
    earlier.m_links.resize(last != m_ticks.rend() ? last->links : 0);
    return earlier;
}

void Bot::startMeasuring()
{
    m_firstMeasuredTick = m_ticks.size();
    m_firstMeasuredLink = m_links.size();
}

Proof Bot::proof() const
{
    Proof proof{.seconds = m_game.seconds(), .paths = {{}}};
    for (const Tick& tick : m_ticks) {
        if (!proof.inputs.empty() && proof.inputs.back().input == tick.input) {
            ++proof.inputs.back().ticks;
        } else {
            proof.inputs.push_back({1, tick.input});
        }
    }
    for (const Tick& tick : std::span(m_ticks).subspan(m_firstMeasuredTick)) {
        if (tick.isRespawn) {
            proof.paths.emplace_back();
        }
        extend(proof.paths.back(), tick.foot);
    }
    for (Link* link : std::span(m_links).subspan(m_firstMeasuredLink)) {
        ProvedMove move{link->kind, link->path[link->path.size() / 2]};
        if (const std::optional<double> spare = m_graph->heightToSpare(*link)) {
            move.margin = {*spare, *spare / slime().jump.maxHeight};
        }
        const bool goesOn =
            !move.margin && !proof.moves.empty() && proof.moves.back().kind == move.kind;
        if (move.kind != MoveKind::Walk && !goesOn) {
            proof.moves.push_back(move);
        }
    }
    if (const std::optional<ProvedMove> squeeze = tightestSqueeze()) {
        proof.moves.push_back(*squeeze);
    }
    return proof;
}

Bot::Checkpoint Bot::checkpoint() const
{
    return {m_game.withoutSpheres(), m_ticks.size(), m_links.size()};
}

void Bot::returnTo(const Checkpoint& checkpoint)
{
    m_game = checkpoint.game.withoutSpheres();
    m_ticks.resize(checkpoint.ticks);
    m_links.resize(checkpoint.links);
}

double Bot::carriedSize() const
{
    double largest = 0.0;
    for (const auto& [type, count] : m_kept) {
        if (quests().inventory.countOf(type) > 0) {
            largest = std::max(largest, quests().catalogue->types[type].size);
        }
    }
    return largest;
}

/// Drops what it has picked up in passing, if that leaves no room for what it is after.
Input Bot::withRoomMade(Input input) const
{
    const Inventory& inventory = quests().inventory;
    const auto refusal =
        m_wantedType ? inventory.refusalOf(*m_wantedType) : Inventory::Refusal::None;
    if (refusal == Inventory::Refusal::None || (!m_ticks.empty() && m_ticks.back().input.dropAll)) {
        return input;
    }
    const auto isSpare = [&](const Inventory::Slot& slot) {
        const auto kept = m_kept.find(slot.type);
        const auto left = inventory.countOf(slot.type) - std::ssize(slot.instances);
        return !slot.instances.empty() && (kept == m_kept.end() || left >= kept->second) &&
               (refusal == Inventory::Refusal::NoFreeSlot || slot.type == m_wantedType);
    };
    if (const auto spare = std::ranges::find_if(inventory.contents(), isSpare);
        spare != inventory.contents().end()) {
        input.chosenSlot = static_cast<int>(spare - inventory.contents().begin());
        input.dropAll = true;
    }
    return input;
}

/// Each try rules out what went wrong in the one before.
bool Bot::go(std::span<const Target> targets, const Done& isDone)
{
    constexpr int mostTries = 24;
    const Done hasArrived = [&] {
        m_wantedType = isDone() ? std::nullopt : m_wantedType;
        return isDone();
    };
    Restrictions restrictions{.longestDetour = m_longestDetour};
    m_wasCutShort = false;
    if (!comeToRest(*this)) {
        return false;
    }
    for (int attempt = 0; attempt < mostTries && !hasArrived(); ++attempt) {
        restrictions.carriedSize = carriedSize();
        const std::optional<std::size_t> node = m_graph->nodeOf(capsule());
        if (!node) {
            return false;
        }
        const auto search = [&](const Effort& effort) {
            RouteSearch own(*m_graph, *node, effort, restrictions);
            std::optional<Route> found = own.toAnyOf(targets);
            m_wasCutShort = !found && own.wasCutShort();
            return found;
        };
        std::optional<Route> route = search(m_isHasty ? Effort::hasty() : Effort::quick());
        if (!route && (!m_isHasty || m_wasCutShort)) {
            route = search(Effort::thorough());
        }
        if (!route) {
            return false;
        }
        follow(*route, hasArrived, restrictions);
    }
    return hasArrived();
}

/// For as long as it goes as planned.
void Bot::follow(const Route& route, const Done& isDone, Restrictions& restrictions)
{
    constexpr double onCourse = 0.15; // m
    for (const Route::Leg& leg : route.legs) {
        std::vector<glm::dvec3> way;
        std::ranges::transform(leg.walk, std::back_inserter(way),
                               [&](std::size_t place) { return m_graph->footOf(place); });
        const std::optional<glm::dvec3> end = leg.link != nullptr ? leg.link->takeOff : route.end;
        if (!way.empty() && end) {
            way.push_back(*end);
        }
        if (!walk(way, isDone, restrictions) || isDone()) {
            return;
        }
        if (leg.link == nullptr) {
            avoid(capsule().foot, restrictions);
            return;
        }

        const Checkpoint before = checkpoint();
        restrictions.links.insert(leg.link);
        const bool isMade = perform(*this, leg.link->manoeuvre);
        const std::size_t planned = leg.link->to;
        if (!isMade ||
            (!isDone() && m_graph->landmarks().areaOf(capsule()) != m_graph->areaOf(planned))) {
            returnTo(before);
            return;
        }
        m_links.push_back(leg.link);
        if (isDone() || (!m_graph->isPlace(planned) &&
                         glm::distance(capsule().foot, m_graph->footOf(planned)) > onCourse)) {
            return;
        }
    }
}

/// It heads for the farthest point of the way that it can walk straight to.
bool Bot::walk(std::vector<glm::dvec3> way, const Done& isDone, Restrictions& restrictions)
{
    for (std::size_t next = 0; next < way.size() && !isDone();) {
        const Checkpoint before = checkpoint();
        std::size_t aim = way.size() - 1;
        while (!walkTo(*this, way[aim])) {
            returnTo(before);
            if (aim > next) {
                aim = next + (aim - next) * 2 / 3;
                continue;
            }
            // A kerb may be a hair too high for a step.
            constexpr std::size_t pastIt = 4;
            aim = std::min(next + pastIt, way.size() - 1);
            if (hopTo(way[aim])) {
                break;
            }
            returnTo(before);
            avoid(way[next], restrictions);
            return false;
        }
        next = aim + 1;
    }
    return true;
}

bool Bot::hopTo(const glm::dvec3& foot)
{
    return perform(*this, Leap{foot, 0.0}) && walkTo(*this, foot);
}

bool Bot::turnIn(std::size_t request)
{
    // Of several that could be handed over, the tracked one is. Two presses track the next.
    const auto tap = [&](const Input& input) { return step(input) && step({}); };
    for (std::size_t presses = 2 * quests().requestsAtHand().size(); quests().offered() != request;
         --presses) {
        if (presses == 0 || !tap({.track = true})) {
            return false;
        }
    }
    if (!quests().canTurnIn(request) || !tap({.turnIn = true})) {
        return false;
    }
    m_kept.clear();
    return true;
}

void Bot::avoid(const glm::dvec3& foot, Restrictions& restrictions) const
{
    const WalkMap& ground = m_graph->ground();
    const double radius = 1.5 * slime().capsule.radius;
    for (const std::size_t place : ground.placesNear(planOf(foot), radius)) {
        if (glm::distance(ground.footOf(place), foot) < radius || place == ground.placeOf(foot)) {
            restrictions.places.insert(place);
        }
    }
}

std::optional<ProvedMove> Bot::tightestSqueeze() const
{
    const Course& course = m_graph->course();
    std::optional<ProvedMove> tightest;
    for (const Tick& tick : std::span(m_ticks).subspan(m_firstMeasuredTick)) {
        const double largest = std::max(tick.carriedSize, 2.0 * course.middle().y);
        const auto narrows = narrowsAt(course.world(), tick.foot + course.middle(), 1.25 * largest);
        if (!narrows) {
            continue;
        }
        const double needed = std::max(Gap{.narrows = *narrows}.neededBy(slime().capsule),
                                       2.0 * ballRadiusOf(tick.carriedSize));
        const double spare = narrows->width - needed;
        const ProvedMove squeeze{MoveKind::Squeeze, tick.foot,
                                 Margin{spare, spare / narrows->width}};
        if (spare >= 0.0 && spare < needed && (!tightest || isHarder(squeeze, *tightest))) {
            tightest = squeeze;
        }
    }
    return tightest;
}

} // namespace slimewright::reach
