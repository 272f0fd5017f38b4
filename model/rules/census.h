#pragma once

#include "model/project/address.h"

#include <unordered_map>

namespace slimewright {

/// Where an object stands, with the prefabs opened out.
struct Placement {
    std::string level;
    std::string id; ///< Of the object or, if it is within a prefab, of the placed prefab.
    glm::dvec3 position{0.0};

    [[nodiscard]] Address address() const { return {AssetKind::Level, level, id}; }
};

/// How far a request sends the player for one of its needs, in a straight line, in m.
struct Trip {
    std::string item;
    std::optional<double> toNearest; ///< Nothing if the requester's level has none.
    std::optional<double> toEnough;  ///< To the farthest of those that make up the count.
};

/// What the levels hold of items, requesters and hint cameras, and what the requests ask for.
class Census {
public:
    explicit Census(const Project& project);

    [[nodiscard]] std::span<const Placement> instancesOf(const std::string& item) const;
    [[nodiscard]] std::span<const Placement> hintCamerasOf(const std::string& item) const;
    [[nodiscard]] std::span<const Placement> requestersNamed(const std::string& name) const;

    /// In alphabetical order.
    [[nodiscard]] std::vector<std::string> requesterNames() const;

    /// How many all the requests need together.
    [[nodiscard]] std::int64_t demandFor(const std::string& item) const;

    /// One for each need, from whichever requester of that name is best placed for it.
    [[nodiscard]] std::vector<Trip> tripsOf(const Request& request) const;

private:
    using Placements = std::unordered_map<std::string, std::vector<Placement>>;

    void count(const LevelObject& object, const std::string& level, const std::string& id);

    Placements m_items;
    Placements m_hintCameras;
    Placements m_requesters;
    std::unordered_map<std::string, std::int64_t> m_demand;
};

} // namespace slimewright
