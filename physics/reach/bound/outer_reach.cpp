#include "physics/reach/bound/outer_reach.h"

#include "physics/reach/bound/grabs.h"

#include <algorithm>

namespace slimewright::reach {
namespace {

double lowestThatMatters(const Course& course)
{
    double lowest = course.extent.low.y;
    for (const Footing& footing : course.space.footings()) {
        lowest = std::min(lowest, footing.low - course.abilities.mantleRise);
    }
    return std::max(lowest, course.fallHeight) - 0.5;
}

Question questionAt(Question::Kind kind, std::size_t index, const glm::dvec3& foot, double reach)
{
    return {.kind = kind,
            .index = index,
            .square = {planOf(foot), 0.0},
            .reach = reach,
            .lowest = foot.y - reach};
}

} // namespace

OuterReach::OuterReach(const Course& course)
    : m_course(course)
    , m_space(course.space)
    , m_air(m_space, lowestThatMatters(course))
    , m_isOpen(m_space.rooms().size())
    , m_isReached(m_space.footings().size())
    , m_slidFrom(m_space.footings().size(), -HUGE_VAL)
    , m_isCaught(course.world().holds().size())
    , m_isTouched(course.targets.size())
{
}

OuterReach::OuterReach(const Course& course, const Known& known)
    : OuterReach(course)
{
    m_hasStarted = true;
    m_takeOffs.push_back(takeOffFromStart(course));
    open(m_takeOffs.back().room);
    reach(known.footings);
    std::ranges::for_each(known.holds, [&](std::size_t hold) { catchHold(hold); });
    std::ranges::for_each(known.targets, [&](std::size_t target) { m_isTouched[target] = true; });
    grow(true);
}

OuterReach::OuterReach(const OuterReach& settled, const glm::dvec3& place, double distance)
    : OuterReach(settled.m_course)
{
    m_hasStarted = true;
    m_isReached = settled.m_isReached;
    m_slidFrom = settled.m_slidFrom;
    m_isCaught = settled.m_isCaught;
    m_isTouched = settled.m_isTouched;
    m_questions.emplace(m_space.tree(),
                        std::vector{questionAt(Question::Kind::Heights, 0, place, distance)},
                        [](Question& /*question*/) {});
    launch(takeOffFromStart(m_course));
    for (std::size_t footing = 0; footing < m_isReached.size(); ++footing) {
        if (m_isReached[footing] || m_slidFrom[footing] > -HUGE_VAL) {
            m_footings.push_back(footing);
        }
    }
    for (std::size_t hold = 0; hold < m_isCaught.size(); ++hold) {
        if (m_isCaught[hold]) {
            std::ranges::move(takeOffsFrom(m_course, m_course.world().holds()[hold]),
                              std::back_inserter(m_takeOffs));
        }
    }
    spread();
}

OuterReach::OuterReach(const OuterReach& fromStart, const Target& from)
    : OuterReach(fromStart.m_course)
{
    // It may be on the way up from a take-off just below, or passing at the speed of a rail.
    double fastest = 0.0;
    for (const Hold& hold : m_course.world().holds()) {
        fastest = std::max(fastest, hold.speed);
    }
    const Square place{planOf(from.centre), 0.0};
    Flight flight = jumpFrom(m_course, place, from.centre.y + from.radius, fastest);
    flight.headStart += from.radius;
    const OuterReach near(fromStart, from.centre, from.radius);
    m_space.tree().forColumnsNear(place, from.radius, [&](std::size_t column) {
        for (const std::size_t room : m_space.roomsIn(column)) {
            if (near.air().topOf(room) >= from.centre.y - from.radius &&
                m_space.rooms()[room].low <= from.centre.y + from.radius) {
                m_takeOffs.push_back({room, flight});
            }
        }
    });
    grow(false);
}

std::vector<Question> OuterReach::questionsLeft() const
{
    using enum Question::Kind;
    const MantleSettings& mantle = m_course.slime().mantle;
    std::vector<Question> questions;
    for (std::size_t index = 0; index < m_isReached.size(); ++index) {
        const Footing& footing = m_space.footings()[index];
        if (m_isReached[index] || footing.high < m_course.fallHeight) {
            continue;
        }
        const Square& square = m_space.squareOf(footing.room);
        if (m_isOpen[footing.room]) {
            questions.push_back({Landing, false, index, square, 0.0, footing.low});
        }
        if (mantle.enabled && footing.kind == Footing::Kind::Ground) {
            questions.push_back({Mantle, false, index, square, m_course.abilities.mantleReach,
                                 footing.low - mantle.highest});
        }
    }
    constexpr double spacing = 0.5; // m
    for (std::size_t index = 0; index < m_isCaught.size(); ++index) {
        const Hold& hold = m_course.world().holds()[index];
        const double reach = hold.radius + (hold.path ? 0.5 * (spacing + splineSpacing) : 0.0);
        for (const glm::dvec3& place :
             m_isCaught[index] ? std::vector<glm::dvec3>() : placesOn(hold, spacing)) {
            questions.push_back(questionAt(Catch, index, place - m_course.middle(), reach));
        }
    }
    for (std::size_t index = 0; index < m_isTouched.size(); ++index) {
        if (const Target& target = m_course.targets[index]; !m_isTouched[index]) {
            questions.push_back(questionAt(Touch, index, target.centre, target.radius));
        }
    }
    return questions;
}

void OuterReach::update(Question& question) const
{
    bool isSettled = false;
    switch (question.kind) {
    case Question::Kind::Landing:
        isSettled = m_isReached[question.index];
        question.lowest =
            std::max(question.lowest, m_slidFrom[question.index] + Flight::sameWithin);
        break;
    case Question::Kind::Mantle:
        isSettled = m_isReached[question.index] ||
                    (!std::exchange(question.isChecked, true) &&
                     !hasMantleOnto(m_course, m_space.footings()[question.index],
                                    [&](std::size_t room) { return m_isOpen[room]; }));
        break;
    case Question::Kind::Catch:
        isSettled = m_isCaught[question.index];
        break;
    case Question::Kind::Touch:
        isSettled = m_isTouched[question.index];
        break;
    case Question::Kind::Heights:
        break;
    }
    question.lowest = isSettled ? HUGE_VAL : question.lowest;
}

/// No flight gets into a closed space, such as a hollow mesh, so what is in one attracts none.
void OuterReach::open(std::size_t room)
{
    if (m_isOpen[room]) {
        return;
    }
    m_isOpen[room] = m_hasOpened = true;
    for (std::vector<std::size_t> waiting = {room}; !waiting.empty();) {
        const std::size_t next = waiting.back();
        waiting.pop_back();
        for (const std::size_t beside : m_roomsBeside[next]) {
            if (!m_isOpen[beside]) {
                m_isOpen[beside] = true;
                waiting.push_back(beside);
            }
        }
    }
}

/// It also reaches each footing that is a step or a hop away, column by column, with no flights.
/// Many at once are quicker, since it then goes through memory in their order.
void OuterReach::reach(std::span<const std::size_t> footings)
{
    const auto add = [&](std::size_t index) {
        m_isReached[index] = true;
        m_footings.push_back(index);
    };
    std::size_t next = m_footings.size();
    for (const std::size_t footing : footings) {
        if (!m_isReached[footing]) {
            open(m_space.footings()[footing].room);
            add(footing);
        }
    }
    for (; next < m_footings.size(); ++next) {
        const Footing& from = m_space.footings()[m_footings[next]];
        const double top = from.high + m_course.abilities.jump.apex();
        for (const std::size_t room : m_roomsBeside[from.room]) {
            for (const std::size_t index : m_space.footingsIn(room)) {
                if (m_isReached[index]) {
                    continue;
                }
                if (const Footing& to = m_space.footings()[index];
                    to.kind != Footing::Kind::Steep && to.low <= top &&
                    to.high >= m_course.fallHeight) {
                    add(index);
                }
            }
        }
    }
}

void OuterReach::catchHold(std::size_t hold)
{
    if (m_isCaught[hold]) {
        return;
    }
    m_isCaught[hold] = true;
    for (const TakeOff& takeOff : takeOffsFrom(m_course, m_course.world().holds()[hold])) {
        open(takeOff.room);
        m_takeOffs.push_back(takeOff);
    }
}

void OuterReach::launch(TakeOff takeOff)
{
    takeOff.flight.range = takeOff.flight.rangeAbove(m_air.lowest());
    enter(takeOff.room, takeOff.flight, std::nullopt);
}

void OuterReach::launchWaiting()
{
    while (!m_takeOffs.empty() || !m_footings.empty()) {
        for (const TakeOff& takeOff : std::exchange(m_takeOffs, {})) {
            launch(takeOff);
        }
        for (const std::size_t index : std::exchange(m_footings, {})) {
            const Footing& footing = m_space.footings()[index];
            launch(footing.kind == Footing::Kind::Steep
                       ? slideFrom(m_course, footing, std::min(m_slidFrom[index], footing.high))
                       : takeOffFrom(m_course, footing));
        }
    }
}

void OuterReach::enter(std::size_t room, Flight flight, std::optional<std::size_t> question)
{
    const Room& own = m_space.rooms()[room];
    const Square& square = m_space.squareOf(room);
    const double distance = flight.from.distanceTo(square);
    flight.ceiling = flight.heightAt(distance);
    if (flight.ceiling < std::max(own.low, m_air.lowest())) {
        return;
    }
    land(room, flight.ceiling);
    if (own.low < m_course.fallHeight && !std::exchange(m_hasStarted, true)) {
        m_takeOffs.push_back(takeOffFromStart(m_course));
    }
    if (m_questions) {
        question = m_questions->findFor({flight, square, distance}, question);
        if (!question) {
            return;
        }
    }
    if (const std::optional<std::size_t> number = m_air.keep(room, flight)) {
        m_waiting.push({flight.ceiling, distance, room, *number, question});
        if (const Question* aim = m_questions && question ? &(*m_questions)[*question] : nullptr;
            aim != nullptr && aim->kind == Question::Kind::Touch &&
            square.distanceTo(aim->square) <= aim->reach) {
            touch(aim->index);
        }
    }
}

void OuterReach::land(std::size_t room, double height)
{
    for (const std::size_t index : m_space.footingsIn(room)) {
        if (m_isReached[index]) {
            continue;
        }
        const Footing& footing = m_space.footings()[index];
        if (height < std::max(footing.low, m_slidFrom[index] + Flight::sameWithin) ||
            footing.high < m_course.fallHeight) {
            continue;
        }
        if (footing.kind != Footing::Kind::Steep) {
            reach({&index, 1});
            continue;
        }
        m_slidFrom[index] = height;
        m_isReached[index] = m_slidFrom[index] >= footing.high;
        m_footings.push_back(index);
    }
}

void OuterReach::touch(std::size_t target)
{
    const Target& own = m_course.targets[target];
    m_isTouched[target] = m_isTouched[target] || m_air.canTouch(own.centre, own.radius);
}

/// The highest flights go first, since they outdo the most.
void OuterReach::spread()
{
    for (launchWaiting(); !m_waiting.empty() && !m_course.stop.stop_requested(); launchWaiting()) {
        const Waiting next = m_waiting.top();
        m_waiting.pop();
        if (const Flight* found = m_air.find(next.room, next.number)) {
            const Flight flight = *found;
            for (const std::size_t beside : m_roomsBeside[next.room]) {
                enter(beside, flight, next.question);
            }
        }
    }
}

void OuterReach::grow(bool hasQuestions)
{
    const std::span<const Hold> holds = m_course.world().holds();
    while ((!m_takeOffs.empty() || !m_footings.empty()) && !m_course.stop.stop_requested()) {
        if (hasQuestions && std::exchange(m_hasOpened, false)) {
            m_questions.emplace(m_space.tree(), questionsLeft(),
                                [this](Question& question) { update(question); });
        }
        spread();
        for (std::size_t hold = 0; hold < holds.size(); ++hold) {
            if (!m_isCaught[hold] && canCatch(m_course, m_air, holds[hold])) {
                catchHold(hold);
            }
        }
        mantleOntoAll();
    }
    for (std::size_t target = 0; target < m_isTouched.size(); ++target) {
        touch(target);
    }
}

/// A narrow gap has thousands of tiny columns, so a refusal for one stands for its neighbours.
void OuterReach::mantleOntoAll()
{
    glm::dvec3 lastRefused(HUGE_VAL);
    for (std::size_t footing = 0; footing < m_isReached.size() && !m_course.stop.stop_requested();
         ++footing) {
        const Footing& own = m_space.footings()[footing];
        if (m_isReached[footing] || own.kind != Footing::Kind::Ground) {
            continue;
        }
        const Square& square = m_space.squareOf(own.room);
        const glm::dvec3 place = raisedTo(square.centre, own.high);
        if (square.half < 0.25 * sameLook && glm::distance(place, lastRefused) < 0.5 * sameLook) {
            continue;
        }
        if (canMantleOnto(m_course, m_air, own)) {
            reach({&footing, 1});
        } else if (own.high - m_course.abilities.mantleRise <= m_air.topOfNode(ColumnTree::root)) {
            lastRefused = place;
        }
    }
}

} // namespace slimewright::reach
