#pragma once

#include <slimewright/items.h>

#include <array>
#include <vector>

namespace slimewright {

struct HudSlot {
    ItemInfo item{};
    int count = 0; ///< 0 if the slot is free.
};

struct HudNeed {
    ItemInfo item{};
    int held = 0;
    int needed = 0;
};

struct HudRequest {
    std::string key{};
    std::string title{};
    std::string text{};
    std::string requester{};
    std::vector<HudNeed> needs{};
    int points = 0;
    bool canTurnIn = false; ///< All that it needs is held.
};

struct HudArrow {
    Vector3 target{};
    ItemInfo
        item{}; ///< A unique item that was found and lost. With no key, it is to the requester.
};

struct HudPopUp {
    /// That of the event: "inventoryFull", "capacityRaised", "itemStripped", "requestDiscovered" or
    /// "requestCompleted". Ignore any other.
    std::string type{};
    std::string heading{}; ///< In English.
    std::string text{};
    ItemInfo item{};  ///< It has no key unless the pop-up is about an item.
    double age = 0.0; ///< From 0 as it appears to 1 as it goes.
};

/// All that the player is told of items and requests. An index of -1 is none.
struct Hud {
    std::vector<HudSlot> inventory{}; ///< As many slots as the capacity.
    int currentSlot = 0;

    /// Indices of slots from left to right, with the current one in the middle.
    std::array<int, 5> carousel{-1, -1, -1, -1, -1};

    int points = 0;
    int pointsNeeded = 0; ///< For the next rise in capacity, or 0 if there is none.

    std::vector<HudRequest> ongoing{};   ///< In the order in which they were discovered.
    std::vector<HudRequest> completed{}; ///< In the order in which they were finished.
    int tracked = -1;                    ///< Of `ongoing`.
    bool isTrackerExpanded = false;

    /// Of `ongoing`: the one that the requester who is near is talking about.
    int offered = -1;
    Vector3 offeredAt{}; ///< The top of that requester's head.

    std::vector<HudArrow> arrows{};
    std::vector<HudPopUp> popUps{}; ///< From the oldest.
    bool isPaused = false;

    int itemCount = 0;    ///< How many items the level began with.
    int requestCount = 0; ///< How many requests it has, discovered or not.

    /// A level with no items and no requests needs no HUD.
    [[nodiscard]] bool isNeeded() const { return itemCount > 0 || requestCount > 0; }
};

} // namespace slimewright
