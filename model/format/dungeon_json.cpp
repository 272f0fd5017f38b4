#include "model/format/dungeon_json.h"

#include "model/dungeon/puzzle_board.h"
#include "model/format/record_json.h"

#include <fmt/format.h>

#include <set>

namespace slimewright {
namespace {

using OrderedJson = nlohmann::ordered_json;

Result<GridPoint> readPlace(const JsonNode& node)
{
    if (!node.json().is_object()) {
        return node.mismatch("an object in braces");
    }
    GridPoint place;
    for (const auto& [key, part] : {std::pair("x", &place.x), std::pair("y", &place.y)}) {
        if (!node.has(key)) {
            return node.error(fmt::format("The key \"{}\" is missing.", key), "Add it.");
        }
        const std::optional<int> whole = wholeFrom(node.json()[key]);
        if (!whole || *whole < -DungeonLayout::farthest || *whole > DungeonLayout::farthest) {
            return node.member(key).mismatch(
                fmt::format("a whole number from -{0} to {0}", DungeonLayout::farthest));
        }
        *part = *whole;
    }
    return place;
}

Result<DungeonRoom> readRoom(const JsonNode& node)
{
    const Result<GridPoint> place = readPlace(node);
    return place ? readRecord(node, DungeonRoom{*place}, {"x", "y"}) : place.error();
}

/// It may be given from either of its sides.
Result<DungeonDoor> readDoor(const JsonNode& node)
{
    const Result<GridPoint> place = readPlace(node);
    const Result<std::string> name = place ? node.textUnder("direction") : place.error();
    if (!name) {
        return name.error();
    }
    for (const Direction direction : allDirections) {
        if (nameOf(direction) == *name) {
            return readRecord(node, DungeonDoor::at(*place, direction), {"x", "y", "direction"});
        }
    }
    return node.member("direction").mismatch(R"("up", "down", "left" or "right")");
}

template <class Part>
Result<> readParts(const JsonNode& layout, const char* key, std::size_t most,
                   Result<Part> (*read)(const JsonNode&), std::vector<Part>& parts)
{
    const Result<std::vector<JsonNode>> nodes = layout.listUnder(key);
    if (!nodes) {
        return nodes.error();
    }
    std::set<std::string> ids;
    for (const JsonNode& node : *nodes) {
        Result<Part> part = read(node);
        if (!part) {
            return part.error();
        }
        if (!ids.insert(part->id()).second) {
            return node.error(
                fmt::format("An earlier one of the {} is at {} too.", key, part->id()),
                "Remove one of them.");
        }
        if (ids.size() > most) {
            return node.error(fmt::format("A dungeon can have only {} {}.", most, key),
                              "Remove some.");
        }
        parts.push_back(std::move(*part));
    }
    return {};
}

Result<DungeonLayout> readLayout(const JsonNode& node)
{
    constexpr std::size_t mostRooms = DungeonLayout::mostRooms;
    Result<DungeonLayout> layout = readRecord(node, DungeonLayout{}, {"rooms", "doors"});
    if (!layout) {
        return layout;
    }
    Result<> read = readParts(node, "rooms", mostRooms, readRoom, layout->rooms);
    read = read ? readParts(node, "doors", 4 * mostRooms, readDoor, layout->doors) : read;
    return read ? layout : read.error();
}

OrderedJson writeLayout(const DungeonLayout& layout)
{
    OrderedJson json = writeRecord(layout, OrderedJson::object());
    json["rooms"] = OrderedJson::array();
    json["doors"] = OrderedJson::array();
    for (const DungeonRoom& room : layout.rooms) {
        json["rooms"].push_back(writeRecord(room, {{"x", room.place.x}, {"y", room.place.y}}));
    }
    for (const DungeonDoor& door : layout.doors) {
        json["doors"].push_back(writeRecord(
            door,
            {{"x", door.place.x}, {"y", door.place.y}, {"direction", nameOf(door.direction)}}));
    }
    return json;
}

} // namespace

Result<Dungeon> readDungeon(const JsonNode& root)
{
    Result<Dungeon> dungeon = readRecord(root, Dungeon{}, {"pinned"});
    if (dungeon && root.has("pinned") && !root.json()["pinned"].is_null()) {
        Result<DungeonLayout> layout = readLayout(root.member("pinned"));
        if (!layout) {
            return layout.error();
        }
        dungeon->pinned = std::move(*layout);
    }
    return dungeon;
}

OrderedJson writeDungeon(const Dungeon& dungeon)
{
    OrderedJson json = writeRecord(dungeon, OrderedJson::object());
    json["pinned"] = dungeon.pinned == DungeonLayout{} ? nullptr : writeLayout(dungeon.pinned);
    return json;
}

Result<Puzzle> readPuzzle(const JsonNode& root)
{
    Result<Puzzle> puzzle = readRecord(root, Puzzle{}, {"tiles"});
    const Result<std::vector<JsonNode>> rows = root.listUnder("tiles");
    if (!puzzle || !rows) {
        return puzzle ? rows.error() : puzzle.error();
    }
    for (const JsonNode& row : *rows) {
        if (!row.json().is_string()) {
            return row.mismatch("a row of tiles in quotes");
        }
        puzzle->tiles.push_back(row.json().get<std::string>());
    }
    if (const std::optional<TileFault> fault = findTileFault(puzzle->tiles)) {
        return rows->at(fault->row).error(fault->cause, fault->cure);
    }
    return puzzle;
}

OrderedJson writePuzzle(const Puzzle& puzzle)
{
    OrderedJson json = writeRecord(puzzle, OrderedJson::object());
    json["tiles"] = puzzle.tiles;
    return json;
}

} // namespace slimewright
