#pragma once

#include "model/edit/dungeon_edits.h"
#include "model/exchange/shipped_projects.h"

namespace slimewright {

/// The starter project with one pinned dungeon, "hall", whose rooms lie in a row from 0,0. The
/// slime begins at size 2, and can grow to 4.
class Hall {
public:
    explicit Hall(int mobs = 0, int goons = 0)
    {
        const Project showcase = showcaseProject().value();
        for (const TableKind kind : {TableKind::Chasers, TableKind::PowerUps}) {
            project.tables[std::string(keyOf(kind))] = showcase.table(kind);
        }
        project.puzzles["nudge"].tiles = {"######", "#@$ .#", "#    #", "######"};
        dungeon().sizes = {2, 4};
        dungeon().play.bossPuzzle = "nudge";
        dungeon().pinned.rooms = {{{0, 0}, RoomType::Start, mobs, goons}};
    }

    /// Adds a door to the right of the last room.
    Hall& door(int minSize = 1, int maxSize = largestSize)
    {
        DungeonLayout& layout = dungeon().pinned;
        layout.doors.push_back({layout.rooms.back().place, Direction::Right, minSize, maxSize});
        return *this;
    }

    /// Adds a room beyond the last door.
    Hall& room(int mobs = 0, int goons = 0) { return add({{}, RoomType::Normal, mobs, goons}); }
    Hall& puzzle() { return add({.type = RoomType::Puzzle, .puzzle = "nudge"}); }
    Hall& boss() { return add({.type = RoomType::Boss}); }

    Dungeon& dungeon() { return project.dungeons["hall"]; }

    Project project = starterProject().value();

private:
    Hall& add(DungeonRoom room)
    {
        room.place = dungeon().pinned.doors.back().beyond();
        dungeon().pinned.rooms.push_back(std::move(room));
        return *this;
    }
};

} // namespace slimewright
