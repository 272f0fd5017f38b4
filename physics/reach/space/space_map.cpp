#include "physics/reach/space/space_map.h"

#include "physics/reach/space/changes.h"

#include <algorithm>

namespace slimewright::reach {
namespace {

/// The margin leaves a way round the outside of everything.
double marginFor(const Traveller& traveller)
{
    return 1.0 + 2.0 * traveller.shape.height;
}

/// Sides that are a power of two times the finest, so that splitting ends just there.
Square squareRound(const Bounds& extent, double finest)
{
    const double needed = std::max(extent.size().x, extent.size().z);
    return {planOf(extent.centre()),
            0.5 * finest * std::exp2(std::ceil(std::log2(needed / finest)))};
}

/// Those of the detailed squares for which the column is too wide.
std::vector<Square> splittingOf(const Square& column, std::span<const Square> detailed,
                                double finest)
{
    constexpr double widest = 1.0; // m
    std::vector<Square> splitting;
    if (2.0 * column.half > std::max(widest, 4.0 * finest)) {
        std::ranges::copy_if(detailed, std::back_inserter(splitting),
                             [&](const Square& each) { return column.distanceTo(each) <= 0.0; });
    }
    return splitting;
}

/// How many columns of about that width would be too coarse.
std::size_t countEdges(const Traveller& traveller, const SheetFinder& sheets, const Square& square,
                       const SolidList& candidates, double width)
{
    const ColumnSurvey here(traveller, sheets, square, candidates);
    if (!here.isTooCoarse(0.5 * width)) {
        return 0;
    }
    if (1.99 * square.half < width) {
        return 1;
    }
    std::size_t count = 0;
    for (const glm::dvec2& centre : Square{square.centre, 0.5 * square.half}.corners()) {
        count += countEdges(traveller, sheets, {centre, 0.5 * square.half}, here.solids(), width);
    }
    return count;
}

/// The least power of two by which columns must be widened, for there to be about so many.
double wideningFor(double columns, double most)
{
    return std::exp2(std::ceil(std::log2(std::max(1.0, columns / most))));
}

} // namespace

double SpaceMap::sideFor(const Traveller& traveller, double widening, int columns)
{
    return (columns - 1) * widening * traveller.finest - 2.0 * marginFor(traveller);
}

SpaceMap::SpaceMap(const CollisionWorld& world, MapPlan plan, const std::stop_token& stop,
                   const SpaceMaps& earlier)
    : m_world(world)
    , m_plan(std::move(plan))
    , m_sheets(world, std::cos(glm::radians(m_plan.traveller.shape.maxSlope)) + 1e-3)
    , m_shells(m_plan.traveller.stands ? Shells(world, m_plan.entries) : Shells())
{
    const Traveller& traveller = m_plan.traveller;
    const Detail detail = m_plan.detail;
    Bounds extent = m_plan.extent;
    SolidList solids;
    for (const Solid& solid : world.solids()) {
        solids.push_back(&solid);
        extent = detail == Detail::Local ? extent : extent.with(solid.bounds());
    }
    extent = extent.grownBy(marginFor(traveller));

    // Nearly all columns lie along edges, so a rough map tells how many a fine one would have.
    constexpr double roughness = 16.0;
    constexpr double columnsToARoughOne = 5.0 * roughness;
    constexpr double mostOfADraft = 100'000;
    const double columns =
        columnsToARoughOne *
        static_cast<double>(countEdges(traveller, m_sheets,
                                       squareRound(extent, roughness * traveller.finest), solids,
                                       roughness * traveller.finest));
    const double ofFull = wideningFor(columns, 1.25 * mostColumns);
    const double ofDraft = columns > 2.0 * mostOfADraft
                               ? std::min(wideningFor(columns, mostOfADraft), wideningOfDraft)
                               : 1.0;
    const double widening =
        std::max({ofFull, m_plan.widening, detail <= Detail::Draft ? ofDraft : 1.0,
                  detail == Detail::Sketch ? wideningOfSketch : 1.0});
    m_isDraft = widening > ofFull;

    // Memory that is reserved costs nothing until it is used, but growing needs twice as much.
    const auto room =
        static_cast<std::size_t>(std::min(3.0 * columns / widening, 3.0 * mostColumns));
    m_rooms.reserve(room);
    m_footings.reserve(room);
    for (m_finest = widening * traveller.finest;; m_finest *= 2.0) {
        m_tree = ColumnTree(squareRound(extent, m_finest), room);
        m_rooms.clear();
        m_footings.clear();
        if (survey(ColumnTree::root, {solids, m_plan.detailed}, earlierOf(earlier), stop)) {
            break;
        }
    }
    // With nothing to stand on, all that is built on a stopped map is quick.
    if (stop.stop_requested()) {
        m_footings.clear();
        m_finest = 0.0;
    }
    index();
}

std::size_t SpaceMap::roomAt(const glm::dvec3& foot) const
{
    return *std::ranges::find_if(roomsIn(m_tree.columnAt(planOf(foot))),
                                 [&](std::size_t room) { return m_rooms[room].high >= foot.y; });
}

std::optional<SpaceMap::Earlier> SpaceMap::earlierOf(const SpaceMaps& maps) const
{
    const auto alike = std::ranges::find_if(maps, [&](const auto& map) {
        return map->m_finest == m_finest && map->m_plan.traveller == m_plan.traveller &&
               map->m_tree.squareOf(ColumnTree::root) == m_tree.squareOf(ColumnTree::root);
    });
    if (alike == maps.end()) {
        return std::nullopt;
    }
    Earlier earlier{**alike};
    forChanges(
        m_world.solids(), earlier.map.m_world.solids(),
        [&](const Solid& own, const Solid& solid) { return isSameAs(own, earlier.map, solid); },
        [&](const Solid& solid) { earlier.changes.solids.push_back(&solid); });
    forChanges<Square>(m_plan.detailed, earlier.map.m_plan.detailed, std::equal_to(),
                       [&](const Square& square) { earlier.changes.detailed.push_back(square); });
    return earlier;
}

/// An edit far away can give a triangle another mate, or open or close its shell.
bool SpaceMap::isSameAs(const Solid& own, const SpaceMap& other, const Solid& solid) const
{
    const auto areSame = [](const Solid* first, const Solid* second) {
        return first == nullptr || second == nullptr ? first == second : areAlike(*first, *second);
    };
    return areAlike(own, solid) && areSame(m_sheets.mateOf(own), other.m_sheets.mateOf(solid)) &&
           areSame(m_shells.shellOf(own), other.m_shells.shellOf(solid));
}

/// It fails once there are too many columns.
bool SpaceMap::survey(std::size_t node, const Near& near, std::optional<Earlier> earlier,
                      const std::stop_token& stop)
{
    const Square square = m_tree.squareOf(node);
    if (earlier) {
        Near& changes = earlier->changes;
        changes = {ColumnSurvey::inSightOf(m_plan.traveller, square, changes.solids),
                   splittingOf(square, changes.detailed, m_finest)};
        if (changes.solids.empty() && changes.detailed.empty()) {
            return copy(node, earlier->map, earlier->node);
        }
    }
    const SolidList nothing;
    const ColumnSurvey here(m_plan.traveller, m_sheets, square,
                            stop.stop_requested() ? nothing : near.solids);
    std::vector<Square> splitting = splittingOf(square, near.detailed, m_finest);
    if (splitting.empty() && !here.isTooCoarse(m_finest)) {
        addColumn(node, here);
        return true;
    }
    if (m_tree.size() > mostColumns) {
        return false;
    }
    const Near within{here.solids(), std::move(splitting)};
    const std::size_t first = m_tree.split(node);
    const IndexRange before =
        earlier ? earlier->map.m_tree.childrenOf(earlier->node) : IndexRange();
    return std::ranges::all_of(IndexRange(0, 4), [&](std::size_t child) {
        return survey(
            first + child, within,
            earlier && !before.empty()
                ? std::optional(Earlier{earlier->map, before.front() + child, earlier->changes})
                : std::nullopt,
            stop);
    });
}

bool SpaceMap::copy(std::size_t node, const SpaceMap& from, std::size_t own)
{
    const IndexRange children = from.m_tree.childrenOf(own);
    for (const std::size_t room : from.roomsIn(own)) {
        for (const std::size_t footing : from.footingsIn(room)) {
            m_footings.emplace_back(from.m_footings[footing]).room = m_rooms.size();
        }
        m_rooms.emplace_back(from.m_rooms[room]).column = node;
    }
    if (children.empty()) {
        return true;
    }
    if (m_tree.size() > mostColumns) {
        return false;
    }
    std::size_t next = m_tree.split(node);
    return std::ranges::all_of(children,
                               [&](std::size_t child) { return copy(next++, from, child); });
}

void SpaceMap::addColumn(std::size_t column, const ColumnSurvey& survey)
{
    const std::size_t firstRoom = m_rooms.size();
    const std::size_t firstFooting = m_footings.size();
    for (Room room : survey.rooms(m_shells.insidesOver(m_tree.squareOf(column), survey.solids()))) {
        room.column = column;
        m_rooms.push_back(room);
    }
    if (!m_plan.traveller.stands) {
        return;
    }
    // A wide column may be partly inside a shell.
    const auto isInAShell = [&](const Stand& stand) {
        const glm::dvec3 point = stand.foot + worldUp * m_plan.traveller.shape.radius;
        return isCoarse() && m_shells.shellRound(point, survey.solids()) != nullptr;
    };
    const std::vector<Footing> footings = survey.footings();
    for (std::size_t room = firstRoom; room < m_rooms.size(); ++room) {
        for (const Footing& footing : footings) {
            const double low = std::max(footing.low, m_rooms[room].low);
            const double high = std::min(footing.high, m_rooms[room].high);
            if (low <= high) {
                const bool isStood = footing.stand && !isInAShell(*footing.stand);
                addFooting({footing.kind, room, low, high, isStood ? footing.stand : std::nullopt},
                           firstFooting);
            }
        }
    }
}

/// Where solids meet flush, their footings are one.
void SpaceMap::addFooting(Footing footing, std::size_t firstOfColumn)
{
    for (Footing& other : std::span(m_footings).subspan(firstOfColumn)) {
        if (other.kind == footing.kind && other.room == footing.room && other.low <= footing.high &&
            other.high >= footing.low) {
            other.low = std::min(other.low, footing.low);
            other.high = std::max(other.high, footing.high);
            if (footing.stand && (!other.stand || other.stand->isOnRim)) {
                other.stand = footing.stand;
            }
            return;
        }
    }
    m_footings.push_back(footing);
}

void SpaceMap::index()
{
    IndexLists::Entries entries;
    entries.reserve(std::max(m_rooms.size(), m_footings.size()));
    for (std::size_t room = 0; room < m_rooms.size(); ++room) {
        entries.emplace_back(m_rooms[room].column, room);
    }
    m_roomsOfColumns = {m_tree.size(), entries};

    entries.clear();
    for (std::size_t footing = 0; footing < m_footings.size(); ++footing) {
        entries.emplace_back(m_footings[footing].room, footing);
    }
    m_footingsOfRooms = {m_rooms.size(), entries};
}

const IndexLists& SpaceMap::roomsBeside() const
{
    std::call_once(m_neighboursListed, [this] { listNeighbours(); });
    return m_neighbours;
}

void SpaceMap::listNeighbours() const
{
    IndexLists::Entries entries;
    entries.reserve(IndexLists::mostNeighbours * m_rooms.size());
    m_tree.forEachNeighbours([&](std::size_t first, std::size_t second) {
        for (const std::size_t one : roomsIn(first)) {
            for (const std::size_t other : roomsIn(second)) {
                if (m_rooms[one].low <= m_rooms[other].high &&
                    m_rooms[other].low <= m_rooms[one].high) {
                    entries.emplace_back(one, other);
                    entries.emplace_back(other, one);
                }
            }
        }
    });
    m_neighbours = {m_rooms.size(), entries};
}

} // namespace slimewright::reach
