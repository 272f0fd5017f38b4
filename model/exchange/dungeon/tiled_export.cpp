#include "model/exchange/dungeon/tiled_export.h"

#include "model/drawing/dungeon_tiles.h"
#include "model/dungeon/public_map.h"
#include "model/exchange/dungeon/map_json.h"
#include "model/exchange/painting/drawing_painter.h"
#include "model/format/canonical_json.h"
#include "model/text/portable_names.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <QBuffer>

namespace slimewright {
namespace {

// Phaser reads less than Tiled does. So the tileset is embedded, layers are not compressed and
// always have an opacity, and objects have a `type` and no `class`.

using Json = nlohmann::ordered_json;

constexpr int tilePixels = 32;
constexpr int tileCount = dungeonTileNames.size();
constexpr auto tilesetFile = "tiles.png";

int gidOf(DungeonTile tile)
{
    return static_cast<int>(tile) + 1;
}

std::string fileOfRoom(const GridPoint& place)
{
    return fmt::format("room_{}_{}.json", place.x, place.y);
}

/// Tiled's list of custom properties.
Json propertiesOf(const Json& values)
{
    Json list = Json::array();
    for (const auto& [name, value] : values.items()) {
        const char* ifNumber = value.is_number_integer() ? "int" : "float";
        const char* ifNoText = value.is_boolean() ? "bool" : ifNumber;
        list.push_back(
            {{"name", name}, {"type", value.is_string() ? "string" : ifNoText}, {"value", value}});
    }
    return list;
}

std::string tilesetPicture(Colour stone)
{
    QImage picture(tileCount * tilePixels, tilePixels, QImage::Format_ARGB32_Premultiplied);
    // Otherwise the file has the screen's, and differs between machines.
    constexpr int dotsToAMetre = 3780;
    picture.setDotsPerMeterX(dotsToAMetre);
    picture.setDotsPerMeterY(dotsToAMetre);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    for (int index = 0; index < tileCount; ++index) {
        drawTile(PaintedSketch(painter).about({index * tilePixels, 0}, tilePixels),
                 static_cast<DungeonTile>(index), stone);
    }
    painter.end();
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

Json tileset()
{
    Json tiles = Json::array();
    for (const char* name : dungeonTileNames) {
        const auto tile = static_cast<DungeonTile>(tiles.size());
        const bool isSolid = tile == DungeonTile::Wall || tile == DungeonTile::PuzzleWall;
        tiles.push_back({{"id", tiles.size()},
                         {"type", name},
                         {"properties", propertiesOf({{"collides", isSolid}})}});
    }
    return {{"firstgid", 1},
            {"name", "tiles"},
            {"image", tilesetFile},
            {"imagewidth", tileCount * tilePixels},
            {"imageheight", tilePixels},
            {"tilewidth", tilePixels},
            {"tileheight", tilePixels},
            {"tilecount", tileCount},
            {"columns", tileCount},
            {"margin", 0},
            {"spacing", 0},
            {"tiles", tiles}};
}

class RoomMap {
public:
    RoomMap(const Project& project, const Dungeon& dungeon, const DungeonLayout& layout,
            const DungeonRoom& room)
        : m_room(room)
        , m_plan(RoomPlan::of(room, layout.seed, dungeon.play, project.puzzles))
    {
        for (const GridPoint& tile : PuzzleBoard{m_plan.width, m_plan.height}.allTiles()) {
            m_tiles.push_back(gidOf(tileAt(tile, m_plan, true)));
        }
        Direction way = Direction::Down;
        for (const Direction side : allDirections) {
            if (const std::optional<std::size_t> door = layout.doorAt(room.place, side)) {
                addDoor(layout.doors[*door], side, dungeon.sizes);
                way = side;
            }
        }
        if (room.type == RoomType::Start) {
            addObject("start", m_plan.centre(), {{"size", dungeon.sizes.start}});
        } else if (room.type == RoomType::Boss) {
            addPack(project.table(TableKind::Chasers).rows, dungeon.play.chasers, way);
        }
        std::ranges::for_each(m_plan.mobs,
                              [this](const glm::dvec2& place) { addObject("mob", place); });
        std::ranges::for_each(m_plan.goons,
                              [this](const glm::dvec2& place) { addObject("goon", place); });
        addPuzzle();
    }

    [[nodiscard]] Json json() const
    {
        const auto layer = [](int id, const char* name, const char* type, const Json& contents) {
            Json json = {{"id", id}, {"name", name}, {"type", type},   {"x", 0},
                         {"y", 0},   {"opacity", 1}, {"visible", true}};
            json.update(contents);
            return json;
        };
        const Json ground = {{"width", m_plan.width}, {"height", m_plan.height}, {"data", m_tiles}};
        return {{"type", "map"},
                {"version", "1.10"},
                {"orientation", "orthogonal"},
                {"renderorder", "right-down"},
                {"infinite", false},
                {"width", m_plan.width},
                {"height", m_plan.height},
                {"tilewidth", tilePixels},
                {"tileheight", tilePixels},
                {"nextlayerid", 3},
                {"nextobjectid", m_objects.size() + 1},
                {"properties", propertiesOf({{"roomType", nameOf(m_room.type)},
                                             {"roomX", m_room.place.x},
                                             {"roomY", m_room.place.y}})},
                {"tilesets", Json::array({tileset()})},
                {"layers",
                 {layer(1, "ground", "tilelayer", ground),
                  layer(2, "objects", "objectgroup",
                        {{"draworder", "topdown"}, {"objects", m_objects}})}}};
    }

private:
    /// A point, unless it is then given a size.
    Json& addObject(const char* type, const glm::dvec2& place,
                    const Json& properties = Json::object())
    {
        Json object = {{"id", m_objects.size() + 1},
                       {"name", type},
                       {"type", type},
                       {"x", place.x * tilePixels},
                       {"y", place.y * tilePixels},
                       {"width", 0},
                       {"height", 0},
                       {"rotation", 0},
                       {"visible", true},
                       {"point", true}};
        if (!properties.empty()) {
            object["properties"] = propertiesOf(properties);
        }
        return m_objects.emplace_back(std::move(object));
    }

    /// It takes three tiles of the wall.
    void addDoor(const DungeonDoor& door, Direction side, const SlimeSizes& sizes)
    {
        const glm::dvec2 outward = vectorOf(side);
        const glm::dvec2 along = glm::abs(glm::dvec2(outward.y, outward.x));
        const glm::dvec2 middle = m_plan.doorstep(side) + 0.5 * outward;
        for (const double offset : {-1.0, 0.0, 1.0}) {
            const glm::ivec2 tile(middle + offset * along);
            const int index = tile.y * m_plan.width + tile.x;
            m_tiles.at(static_cast<std::size_t>(index)) = gidOf(DungeonTile::Doorway);
        }
        const glm::dvec2 size = 1.0 + 2.0 * along;
        Json& object = addObject("door", middle - 0.5 * size,
                                 {{"direction", nameOf(side)},
                                  {"minSize", door.minSize},
                                  {"maxSize", std::min(door.maxSize, sizes.largest)},
                                  {"to", fileOfRoom(m_room.place.toward(side))}});
        object.update({{"name", nameOf(side)},
                       {"width", size.x * tilePixels},
                       {"height", size.y * tilePixels}});
        object.erase("point");
    }

    void addPack(const std::vector<Row>& rows, int chasers, Direction door)
    {
        const std::size_t count = std::min(rows.size(), static_cast<std::size_t>(chasers));
        for (std::size_t index = 0; index < count; ++index) {
            const Chaser& chaser = rows[index].chaser();
            addObject("chaser", m_plan.lairOf(index, count, door),
                      {{"speed", chaser.speed},
                       {"turnRate", chaser.turnRate},
                       {"size", chaser.size}})["name"] = rows[index].key;
        }
    }

    void addPuzzle()
    {
        for (const GridPoint& tile : m_plan.puzzle.allTiles()) {
            const glm::dvec2 place = m_plan.middleOfPuzzleTile(tile);
            if (m_plan.puzzle.at(tile) == PuzzleBoard::Ground::Mark) {
                addObject("mark", place);
            }
            if (m_plan.puzzle.hasPiece(tile)) {
                addObject("piece", place);
            } else if (m_plan.puzzle.slime == tile) {
                addObject("puzzleStart", place);
            }
        }
    }

    const DungeonRoom& m_room;
    RoomPlan m_plan;
    std::vector<int> m_tiles;
    Json m_objects = Json::array();
};

} // namespace

Result<Files> tiledFilesOf(const Project& project)
{
    if (project.dungeons.empty()) {
        return Error{.cause = "The project has no dungeon, and only dungeons are made of tiles.",
                     .cure = "Add one in the Dungeon workspace, or choose another target."};
    }
    Files files;
    for (const std::string& key : assetKeys(project, AssetKind::Dungeon)) {
        const Result<Dungeon> dungeon = usableDungeon(project, key);
        if (!dungeon) {
            return dungeon.error();
        }
        const ProvedDungeon proved = chosenDungeon(*dungeon, 1);
        Json graph = jsonOf(mapOf(proved, dungeon->sizes));
        const std::string folder = portableNameFor(key);
        graph["next"] = dungeon->play.next.empty() ? folder : portableNameFor(dungeon->play.next);
        for (std::size_t index = 0; index < proved.layout.rooms.size(); ++index) {
            const DungeonRoom& room = proved.layout.rooms[index];
            graph["rooms"][index]["map"] = fileOfRoom(room.place);
            files[folder + "/" + fileOfRoom(room.place)] =
                canonicalText(RoomMap(project, *dungeon, proved.layout, room).json());
        }
        files[folder + "/graph.json"] = canonicalText(graph);
        files[folder + "/" + tilesetFile] = tilesetPicture(dungeon->play.stone);
    }
    return files;
}

} // namespace slimewright
