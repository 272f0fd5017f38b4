#pragma once

#include "model/dungeon/size_search.h"

namespace slimewright {

struct Proof {
    Solvability verdict = Solvability::Unsolvable;
    Route route; ///< From the start it enters every room, and the boss's last.
};

Proof prove(const DungeonGraph& graph, std::size_t effort = SizeSearch::usualEffort);

/// The step is to eat or to touch.
int sizeAfter(RouteStep step, int size, const SlimeSizes& sizes);

/// Whether each step is legal, and the route enters every room and ends in the boss's.
bool isProofOf(const Route& route, const DungeonGraph& graph);

/// The slime after a step of a route.
struct RouteStop {
    std::size_t room = 0;
    int size = 1;
};

/// The start, and then one for each step. The route must be legal.
std::vector<RouteStop> stopsOf(const Route& route, const DungeonGraph& graph);

/// What the plots show of a dungeon.
struct DungeonFigures {
    int routeLength = 0; ///< Doors passed.
    int deadEnds = 0;    ///< With the boss's room.

    /// The fewest that reach the boss. Where the search gives up, it may take more.
    int sizeChanges = 0;
};

DungeonFigures figuresOf(const DungeonGraph& graph, const Route& route);

} // namespace slimewright
