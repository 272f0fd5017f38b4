#pragma once

#include "physics/modes/dungeon/dungeon_simulation.h"

#include <functional>

namespace slimewright {

/// Plays a dungeon with the keys that a person has, by trying them ahead on copies of the game.
/// Each task gives whether it found a way to do just that, with no other change of size, room or
/// luck.
class DungeonPlayer {
public:
    explicit DungeonPlayer(DungeonSetup setup)
        : game(std::move(setup))
    {
    }

    void hold(const Input& input, int ticks);

    /// Goes through the door, eats one mob or touches one goon.
    bool take(RouteStep step);

    bool walkTo(const glm::dvec2& place);

    /// Hops in and solves it, and hops out to lead the chasers off whenever that is needed.
    bool solvePuzzle();

    [[nodiscard]] const DungeonFrame& frame() const { return game.frame(); }

    /// How many events of that type there have been.
    [[nodiscard]] int count(PlayEvent::Type type) const;

    DungeonSimulation game;
    std::vector<Input> inputs;
    PlayEvents events;

private:
    struct Task;

    bool perform(const Task& task);
};

} // namespace slimewright
