#pragma once

#include "physics/reach/space/column_survey.h"
#include "physics/reach/space/index_lists.h"

#include <memory>
#include <mutex>
#include <stop_token>

namespace slimewright::reach {

/// A draft of a large level has wider columns, and is many times quicker to make and to search.
/// What it proves is as true, but it proves less. A small level's draft is its full map.
enum class Detail {
    Sketch, ///< As a draft, but its columns are wider in a small level too.
    Draft,
    Full,
    Local ///< As full, but of the extent alone.
};

struct MapPlan {
    Traveller traveller;
    Detail detail = Detail::Full;
    Bounds extent;                   ///< It covers this as well as the solids.
    std::vector<Square> detailed;    ///< In these, even open ground has columns of a metre or less.
    std::vector<glm::dvec3> entries; ///< Where a traveller that stands can be put, by its middle.
    double widening = 1.0;           ///< Its columns are at least so many times the usual width.
};

class SpaceMap;
using SpaceMaps = std::vector<std::shared_ptr<const SpaceMap>>;

/// Where in a level there is room for a traveller, and what may hold it up. Its columns are large
/// over open ground and small at edges, so its size follows the level's detail and not its extent.
class SpaceMap {
public:
    /// A level that would need more is mapped less finely.
    static constexpr std::size_t mostColumns = 600'000;

    static constexpr double wideningOfSketch = 3.0;
    /// The most for a draft. Beyond that it finds too few ways between things.
    static constexpr double wideningOfDraft = 8.0;

    /// The side of the widest extent whose local map is so many of its narrowest columns across.
    static double sideFor(const Traveller& traveller, double widening, int columns);

    /// It is not whole if it was stopped. It is the same with `earlier` maps as without, but the
    /// columns that no edit has come near are copied from one.
    SpaceMap(const CollisionWorld& world, MapPlan plan, const std::stop_token& stop,
             const SpaceMaps& earlier = {});

    [[nodiscard]] const Shells& shells() const { return m_shells; }
    [[nodiscard]] const SheetFinder& sheets() const { return m_sheets; }
    [[nodiscard]] const ColumnTree& tree() const { return m_tree; }
    [[nodiscard]] const std::vector<Room>& rooms() const { return m_rooms; }
    [[nodiscard]] const std::vector<Footing>& footings() const { return m_footings; }

    [[nodiscard]] const Square& squareOf(std::size_t room) const
    {
        return m_tree.squareOf(m_rooms[room].column);
    }

    /// From the lowest.
    [[nodiscard]] Indices roomsIn(std::size_t column) const { return m_roomsOfColumns[column]; }

    [[nodiscard]] Indices footingsIn(std::size_t room) const { return m_footingsOfRooms[room]; }

    /// For each room, those of the neighbouring columns that share some heights with it. Only the
    /// bounds need these, so they are listed when any thread first asks.
    [[nodiscard]] const IndexLists& roomsBeside() const;

    /// The room that a foot is in, or else the next one above it.
    [[nodiscard]] std::size_t roomAt(const glm::dvec3& foot) const;

    /// Whether its columns are too wide for a thin wall to show between two of them.
    [[nodiscard]] bool isCoarse() const { return m_finest > m_plan.traveller.finest; }

    /// Whether the full map would have narrower columns.
    [[nodiscard]] bool isDraft() const { return m_isDraft; }

private:
    /// What may matter to the columns under a node.
    struct Near {
        SolidList solids;
        std::vector<Square> detailed;
    };

    /// The node of an earlier map that has the same square, and what has changed since.
    struct Earlier {
        const SpaceMap& map;
        std::size_t node = ColumnTree::root;
        Near changes;
    };

    [[nodiscard]] std::optional<Earlier> earlierOf(const SpaceMaps& maps) const;
    [[nodiscard]] bool isSameAs(const Solid& own, const SpaceMap& other, const Solid& solid) const;
    [[nodiscard]] bool survey(std::size_t node, const Near& near, std::optional<Earlier> earlier,
                              const std::stop_token& stop);
    [[nodiscard]] bool copy(std::size_t node, const SpaceMap& from, std::size_t own);
    void addColumn(std::size_t column, const ColumnSurvey& survey);
    void addFooting(Footing footing, std::size_t firstOfColumn);
    void index();
    void listNeighbours() const;

    CollisionWorld m_world;
    MapPlan m_plan;
    SheetFinder m_sheets;
    Shells m_shells;
    double m_finest = 0.0; ///< m across the columns at an edge. A map that was stopped has 0.
    ColumnTree m_tree;
    std::vector<Room> m_rooms;
    std::vector<Footing> m_footings;
    IndexLists m_roomsOfColumns;
    IndexLists m_footingsOfRooms;
    mutable std::once_flag m_neighboursListed;
    mutable IndexLists m_neighbours;
    bool m_isDraft = false;
};

} // namespace slimewright::reach
