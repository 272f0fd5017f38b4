#pragma once

#include "model/edit/record_edits.h"

namespace slimewright {

/// A new dungeon. Where the project has no chasers or no power-ups yet, it gains some.
Edit addDungeon(const Project& project);

// The project must have the dungeon that each of these is given.

/// Pins that layout in the place of any other. One with no rooms unpins.
Edit pinLayout(const Project& project, const std::string& dungeon, DungeonLayout layout);

/// Adds an open door to a pinned room, and a room beyond it if there is none.
Result<Edit> addDoor(const Project& project, const std::string& dungeon, const GridPoint& room,
                     Direction side);

/// Removes the door at the address, or the room with its doors.
Result<Edit> removeRoomOrDoor(const Project& project, const Address& address);

/// Adds them under keys that are made of their titles, or else of `name`, and that are free. The
/// result is the first.
Edit addPuzzles(const Project& project, const std::string& name, std::vector<Puzzle> puzzles);

} // namespace slimewright
