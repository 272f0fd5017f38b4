#pragma once

#include "physics/modes/quests/catalogue.h"
#include "physics/modes/quests/inventory.h"
#include "physics/world/play_event.h"

namespace slimewright {

struct ItemState {
    enum class Place { Lying, Held, Given };

    Place place = Place::Lying;
    glm::dvec3 position{0.0}; ///< Under its ball, while it lies.
    bool wasFound = false;
    std::size_t request = 0; ///< That which it was given for, once it has been.
};

struct PopUp {
    /// How long one is shown, in s, and how many at once.
    static constexpr double lifetime = 3.5;
    static constexpr std::size_t most = 3;

    PlayEvent::Type type = PlayEvent::Type::InventoryFull;
    std::string heading;
    std::string text;
    ItemInfo item;
    double shownAt = 0.0; ///< s
};

/// Where every item and request stands. Indices are the catalogue's.
struct QuestState {
    explicit QuestState(std::shared_ptr<const Catalogue> ofLevel);

    /// Whether all that it needs is held.
    [[nodiscard]] bool canTurnIn(std::size_t request) const;

    /// The ongoing requests of the requester who is near.
    [[nodiscard]] std::vector<std::size_t> requestsAtHand() const;

    /// Of those, one that can be turned in before one that cannot, and the tracked before another.
    [[nodiscard]] std::optional<std::size_t> offered() const;

    std::shared_ptr<const Catalogue> catalogue;
    std::vector<ItemState> items; ///< One for each instance.
    Progress progress;
    Inventory inventory;

    std::vector<std::size_t> ongoing;
    std::vector<std::size_t> completed;
    std::optional<std::size_t> tracked;
    bool isTrackerExpanded = false;
    std::optional<std::size_t> nearRequester;

    std::vector<PopUp> popUps;
    bool isPaused = false;
};

} // namespace slimewright
