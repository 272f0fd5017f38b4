#pragma once

#include "model/geometry/random.h"
#include "model/rules/capacity.h"

#include <functional>

namespace slimewright {

/// One way through a game.
struct Playthrough {
    std::vector<std::size_t> requests; ///< Their rows, in the order in which they are finished.
    std::vector<Progress> steps;       ///< At the start, and then after each.
};

/// The orders in which a game's requests can be finished. In each, a request waits until there are
/// slots for all that it needs, and one for which there never are is left out.
class Progression {
public:
    explicit Progression(const Tables& tables);

    [[nodiscard]] std::size_t requestCount() const { return m_jobs.size(); }
    [[nodiscard]] int pointsOf(std::size_t request) const { return m_jobs.at(request).points; }
    [[nodiscard]] const CapacityLadder& ladder() const { return m_ladder; }

    [[nodiscard]] Playthrough inTableOrder() const;

    /// It always takes the request that is worth most, which no other order gets ahead of.
    [[nodiscard]] Playthrough best() const;

    /// It always takes the one that is worth least.
    [[nodiscard]] Playthrough worst() const;

    [[nodiscard]] Playthrough anyOrder(Random& random) const;

private:
    struct Job {
        std::int64_t slotsNeeded = 0;
        int points = 0;
    };

    /// Of the requests that are open, it takes the one with the lowest rank.
    [[nodiscard]] Playthrough play(const std::function<double(std::size_t)>& rankOf) const;

    CapacityLadder m_ladder;
    std::vector<Job> m_jobs;
    std::vector<std::size_t> m_bySlots; ///< From the request that needs the fewest.
};

} // namespace slimewright
