#include "model/project/saved_game.h"

#include "model/project/level.h"

#include <limits>

namespace slimewright {

const Description<SavedGame>& describe(const SavedGame& /*saved*/)
{
    static const Description<SavedGame> description = Description<SavedGame>().add(
        "Saved game",
        {
            field("level", &SavedGame::level),
            field("slime", &SavedGame::slime),
            field("start", &SavedGame::start),
            field("position", &SavedGame::position).range(-Level::farthest, Level::farthest),
            field("heading", &SavedGame::heading).range(-1, 1),
            field("underMesh", &SavedGame::wasUnderMesh),
            field("current", &SavedGame::current),
            field("tracked", &SavedGame::tracked),
            field("trackerExpanded", &SavedGame::isTrackerExpanded),
            field("checkpoint", &SavedGame::checkpoint),
            field("dungeon", &SavedGame::dungeon),
            field("seed", &SavedGame::seed).range(0, std::numeric_limits<int>::max()),
            field("depth", &SavedGame::depth).range(1, 100000),
            field("coins", &SavedGame::coins).range(0, 1e9),
        });
    return description;
}

} // namespace slimewright
