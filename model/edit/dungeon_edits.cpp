#include "model/edit/dungeon_edits.h"

#include "model/edit/naming.h"
#include "model/text/portable_names.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

std::vector<Row> firstChasers()
{
    return {{"wisp", Chaser{"Wisp", 1.7, 60.0, 0.7, {0x62c8f0}}},
            {"brute", Chaser{"Brute", 1.2, 40.0, 1.2, {0xb06cf0}}},
            {"dart", Chaser{"Dart", 2.8, 35.0, 0.6, {0xf0a040}}}};
}

std::vector<Row> firstPowerUps()
{
    using enum PowerUp::Effect;
    return {{"grease", PowerUp{"Grease", 2, Speed, 2}},
            {"bubble", PowerUp{"Bubble", 3, Shield, 1}},
            {"chart", PowerUp{"Chart", 1, Map, 1}}};
}

} // namespace

Edit addDungeon(const Project& project)
{
    Edit edit = addAsset(project, {AssetKind::Dungeon, "dungeon"}, Dungeon{});
    for (const TableKind kind : {TableKind::Chasers, TableKind::PowerUps}) {
        if (project.dungeons.empty() && project.table(kind).rows.empty()) {
            edit.changes.emplace_back(SpliceRows{
                kind, 0, 0, kind == TableKind::Chasers ? firstChasers() : firstPowerUps()});
        }
    }
    return edit;
}

Edit pinLayout(const Project& project, const std::string& dungeon, DungeonLayout layout)
{
    const Address address{AssetKind::Dungeon, dungeon};
    Dungeon edited = project.dungeons.at(dungeon);
    edited.pinned = std::move(layout);
    return {{PutAsset{address, std::move(edited)}}, address};
}

Result<Edit> addDoor(const Project& project, const std::string& dungeon, const GridPoint& room,
                     Direction side)
{
    DungeonLayout layout = project.dungeons.at(dungeon).pinned;
    const GridPoint beyond = room.toward(side);
    std::string added = DungeonDoor::at(room, side).id();
    if (!layout.roomAt(beyond)) {
        if (std::ssize(layout.rooms) >= DungeonLayout::mostRooms ||
            std::max(std::abs(beyond.x), std::abs(beyond.y)) > DungeonLayout::farthest) {
            return Error{.cause =
                             fmt::format("A dungeon can have {} rooms, none farther out than {}.",
                                         DungeonLayout::mostRooms, DungeonLayout::farthest),
                         .cure = "Go on in a next dungeon."};
        }
        added = layout.rooms.emplace_back(DungeonRoom{beyond}).id();
    }
    if (!layout.doorAt(room, side)) {
        layout.doors.push_back(DungeonDoor::at(room, side));
    }
    Edit edit = pinLayout(project, dungeon, std::move(layout));
    edit.result.object = added;
    return edit;
}

Result<Edit> removeRoomOrDoor(const Project& project, const Address& address)
{
    DungeonLayout layout = project.dungeons.at(address.asset).pinned;
    const DungeonRoom* room = findRoom(project, address);
    if (room != nullptr && layout.rooms.size() == 1) {
        return Error{.cause = "It is the last room.", .cure = "Unpin the dungeon instead."};
    }
    std::erase_if(layout.rooms,
                  [&](const DungeonRoom& some) { return some.id() == address.object; });
    std::erase_if(layout.doors, [&](const DungeonDoor& door) {
        return door.id() == address.object ||
               (room != nullptr && (door.place == room->place || door.beyond() == room->place));
    });
    return pinLayout(project, address.asset, std::move(layout));
}

Edit addPuzzles(const Project& project, const std::string& name, std::vector<Puzzle> puzzles)
{
    constexpr std::size_t longestKey = 40;
    FreeNames names('-');
    for (const auto& [key, puzzle] : project.puzzles) {
        names.noteTaken(lowerCase(key));
    }
    const std::size_t digits = std::to_string(puzzles.size()).size();

    Edit edit;
    for (Puzzle& puzzle : puzzles) {
        std::string wanted = asAssetKey(lowerCase(puzzle.title));
        if (puzzle.title.empty() || wanted.size() > longestKey ||
            wanted.find_first_not_of("0123456789-_") == std::string::npos) {
            wanted = puzzles.size() == 1
                         ? name
                         : fmt::format("{}-{:0{}}", name, edit.changes.size() + 1, digits);
        }
        if (findUnportability(wanted)) {
            names.noteTaken(wanted);
        }
        edit.changes.emplace_back(
            PutAsset{{AssetKind::Puzzle, names.take(wanted)}, std::move(puzzle)});
    }
    edit.result = edit.changes.empty() ? Address{} : addressOf(edit.changes.front());
    return edit;
}

} // namespace slimewright
