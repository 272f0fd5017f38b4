#pragma once

#include "physics/errands/carried_balls.h"
#include "physics/errands/errand_state.h"
#include "physics/errands/item_grid.h"

#include <slimewright/input.h>

#include <set>

namespace slimewright {

struct SavedGame;

/// One tick, as the rules of items and requests are handed it.
struct ErrandTick {
    const StaticWorld& world;
    Carrier carrier;
    double seconds = 0.0; ///< Of play so far.
    bool isOnGround = false;
    bool hasJumpedThere = false; ///< The capsule was moved at once, with no way between.
    PlayEvents& events;
};

/// The rules of items, requests and capacity. Every instance is always in just one place: it lies
/// in the level, is held, or has been given.
class Errands {
public:
    explicit Errands(Catalogue catalogue = {});

    /// Goes on from where `earlier` was, after the level or the tables have been edited.
    Errands(Catalogue catalogue, const Errands& earlier, const ErrandTick& tick);

    void step(const ErrandTick& tick, const Input& input);

    /// Fills in the items and the requests, and where the slime last stood if it has.
    void saveInto(SavedGame& saved) const;

    /// For errands that have not been stepped. What the catalogue no longer has is passed over, and
    /// an item for which there is no longer a slot is dropped.
    void restore(const SavedGame& saved, const ErrandTick& tick);

    [[nodiscard]] const ErrandState& state() const { return m_state; }

    /// A copy for a frame. It is the same one for as long as nothing changes.
    [[nodiscard]] std::shared_ptr<const ErrandState> snapshot() const;

private:
    /// From the indices of an earlier catalogue to those of this.
    using Successors = std::map<std::size_t, std::size_t>;

    ErrandState& edit();
    void showPopUp(const ErrandTick& tick, PopUp popUp);
    void obey(const ErrandTick& tick, const Input& input);

    // errands_items.cpp
    void pickUpWhatIsNear(const ErrandTick& tick);
    void refuse(const ErrandTick& tick, std::size_t instance, Inventory::Refusal refusal);
    void hold(std::size_t instance);
    void strip(const ErrandTick& tick, double size);
    void drop(const ErrandTick& tick, std::size_t count);
    void layDown(const ErrandTick& tick, std::span<const std::size_t> instances);
    void giveFor(std::size_t request, std::size_t instance);
    void moveItem(std::size_t instance, const glm::dvec3& position);
    void takeItemsOf(const Errands& earlier, const Successors& requests, const ErrandTick& tick);

    // errands_requests.cpp
    void meetRequesters(const ErrandTick& tick);
    void track();
    void turnIn(const ErrandTick& tick);
    void award(int points);
    Successors takeRequestsOf(const ErrandState& earlier);

    // errands_saving.cpp
    void restoreRequests(const SavedGame& saved);
    void restoreItems(const SavedGame& saved, const ErrandTick& tick);

    ErrandState m_state;
    mutable std::shared_ptr<const ErrandState> m_snapshot;
    ItemGrid m_lying;
    CarriedBalls m_balls;
    double m_largestSize = 0.0;
    std::vector<bool> m_isDiscovered; ///< For each request.
    std::set<std::size_t>
        m_justDropped; ///< These are left alone until the slime has gone from them.
    std::set<std::size_t> m_refusedTypes; ///< Of what was within reach in the last tick.
    std::optional<glm::dvec3> m_lastGround;
    Input m_lastInput;
};

} // namespace slimewright
