#pragma once

#include "model/rules/progression.h"

namespace slimewright {

/// Where a player stands after so many requests.
struct Standing {
    std::int64_t capacity = 0;
    std::int64_t earned = 0; ///< All the points so far, spent or not.
};

/// Capacity and points over a whole game. Each list has the start, and then a standing after each
/// request. Since points only ever open requests, every order finishes the same ones.
struct Balance {
    std::vector<Standing> best;
    std::vector<Standing> worst;

    /// Of the random orders: a tenth are below `low`, half below `middle`, and a tenth above
    /// `high`.
    std::vector<Standing> low;
    std::vector<Standing> middle;
    std::vector<Standing> high;
    std::size_t randomOrders = 0;

    std::size_t stuckRequests = 0; ///< For which there are never enough slots.

    /// The same tables always give the same balance.
    static Balance of(const Tables& tables);
};

std::string csvOf(const Balance& balance);

} // namespace slimewright
