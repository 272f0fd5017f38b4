#pragma once

#include "physics/reach/bound/flight.h"
#include "physics/reach/space/space_map.h"

#include <functional>

namespace slimewright::reach {

/// Tells the rooms that count. An empty one lets them all.
using RoomFilter = std::function<bool(std::size_t room)>;

/// The best flights that have passed over each room, and so how high the foot can be there.
class Airspace {
public:
    /// Nothing below `lowest` matters.
    Airspace(const SpaceMap& space, double lowest);

    [[nodiscard]] double lowest() const { return m_lowest; }

    /// Gives the flight a number, unless another over the room outdoes it.
    std::optional<std::size_t> keep(std::size_t room, const Flight& flight);

    /// Null if it has been outdone since.
    [[nodiscard]] const Flight* find(std::size_t room, std::size_t number) const;

    /// The highest that the foot can be there. It is minus infinity if it cannot be there at all.
    [[nodiscard]] double topOf(std::size_t room) const { return m_tops[room]; }
    [[nodiscard]] double topOfNode(std::size_t node) const { return m_topsOfNodes[node]; }

    /// The highest that the foot can be in the room, while it is within reach of the place.
    [[nodiscard]] double heightNear(std::size_t room, const Square& place, double reach) const;

    /// Whether the foot can come within the radius.
    [[nodiscard]] bool canTouch(const glm::dvec3& centre, double radius,
                                const RoomFilter& counts = {}) const;
    /// Whether it can come within the distance of anywhere over the square, between two heights.
    [[nodiscard]] bool canBeNear(const Square& square, double low, double high, double distance,
                                 const RoomFilter& counts = {}) const;

private:
    /// A flight over one room's column, at each corner.
    struct Pass {
        Flight flight;
        std::array<float, 4> heights{};
        std::array<float, 4> rangesLeft{};
        std::size_t number = 0;

        [[nodiscard]] bool outdoes(const Pass& other) const;
    };

    const SpaceMap& m_space;
    double m_lowest;
    std::vector<std::vector<Pass>> m_passes;
    std::vector<double> m_tops;
    std::vector<double> m_topsOfNodes;
    std::size_t m_passCount = 0;
};

} // namespace slimewright::reach
