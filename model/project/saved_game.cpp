#include "model/project/saved_game.h"

#include "model/project/level.h"

namespace slimewright {

const Description<SavedGame>& describe(const SavedGame& /*saved*/)
{
    static const Description<SavedGame> description = Description<SavedGame>().add(
        "Saved game",
        {
            field("level", &SavedGame::level),
            field("slime", &SavedGame::slime),
            field("position", &SavedGame::position).range(-Level::farthest, Level::farthest),
            field("heading", &SavedGame::heading).range(-1, 1),
            field("current", &SavedGame::current),
            field("tracked", &SavedGame::tracked),
            field("trackerExpanded", &SavedGame::isTrackerExpanded),
            field("checkpoint", &SavedGame::checkpoint),
        });
    return description;
}

} // namespace slimewright
