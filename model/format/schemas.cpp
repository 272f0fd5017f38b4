#include "model/format/schemas.h"

#include "model/format/asset_text.h"
#include "model/format/canonical_json.h"
#include "model/format/disk_file.h"
#include "model/format/field_schema.h"
#include "model/format/record_json.h"

#include <nlohmann/json.hpp>

namespace slimewright {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view ownershipMark = "Slimewright's format command rewrites this file. "
                                           "Remove this comment to keep your own changes.";

std::string pathOf(AssetKind kind, const std::string& key)
{
    return schemaFolder + (key.empty() ? nounOf(kind) : key) + ".schema.json";
}

void addFormerNames(Json& schema)
{
    schema["properties"][formerNamesKey] = schemaOfList({{"type", "string"}});
    schema["properties"][formerNamesKey]["description"] =
        "The names that it had before, from the oldest.";
}

template <class Record>
Json schemaOf(const Record& record)
{
    Json schema = schemaOfFields(describe(record).fields());
    if constexpr (requires { record.formerNames; }) {
        addFormerNames(schema);
    }
    return schema;
}

/// Adds a key that the record is read by, and so must have.
void require(Json& schema, const std::string& key, const Json& value)
{
    schema["properties"][key] = value;
    schema["required"].push_back(key);
}

/// An object whose other keys depend on the text under `key`.
Json schemaOfChoice(const std::string& key,
                    const std::vector<std::pair<std::string, Json>>& choices)
{
    Json schema = {{"type", "object"}};
    require(schema, key, {{"enum", Json::array()}});
    for (const auto& [name, fields] : choices) {
        Json condition;
        require(condition, key, {{"const", name}});
        schema["properties"][key]["enum"].push_back(name);
        schema["allOf"].push_back({{"if", condition}, {"then", fields}});
    }
    return schema;
}

Json schemaOfName(const char* description)
{
    return {{"description", description}, {"type", "string"}, {"minLength", 1}};
}

Json schemaOfManifest()
{
    Json schema = schemaOf(Manifest{});
    require(schema, "formatVersion",
            {{"type", "integer"}, {"minimum", 1}, {"maximum", currentFormatVersion}});
    return schema;
}

Json schemaOfSlime()
{
    std::vector<std::pair<std::string, Json>> bodies;
    bodies.reserve(allBodies.size());
    for (const Body body : allBodies) {
        bodies.emplace_back(keyOf(body), schemaOf(Slime::of(body)));
    }
    return schemaOfChoice("body", bodies);
}

Json schemaOfLevel(const Level& level)
{
    std::vector<std::pair<std::string, Json>> kinds;
    for (const ObjectKind& kind : objectKinds()) {
        if (level.takes(kind.description.defaults())) {
            kinds.emplace_back(kind.key, schemaOfFields(kind.description.fields()));
        }
    }
    Json object = schemaOfChoice("kind", kinds);
    Json id = schemaOfName("Any text, with no slash, that no other object of the level has.");
    id["pattern"] = "^[^/]+$";
    require(object, "id", id);
    Json schema = schemaOf(level);
    schema["properties"]["objects"] = schemaOfList(object);
    return schema;
}

Json schemaOfMesh()
{
    const Json corner = {{"type", "integer"}, {"minimum", 0}};
    Json schema = schemaOf(MeshAsset{});
    require(schema, "vertices", schemaOfList(schemaOfVector()));
    require(schema, "triangles",
            schemaOfList(schemaOfTuple(Json::array({corner, corner, corner, schemaOfColour()}))));
    return schema;
}

Json schemaOfReplay()
{
    const Json ticks = {{"type", "integer"}, {"minimum", 1}};
    const Json move = {{"type", "number"}};
    const Json buttons = {{"type", "string"}};
    Json schema = schemaOf(Replay{});
    schema["properties"]["dungeon"] =
        schemaOf(Replay{.isOfDungeon = true})["properties"]["dungeon"];
    schema["properties"]["inputs"] =
        schemaOfList(schemaOfTuple(Json::array({ticks, move, move, buttons})));
    schema["properties"]["inputs"]["description"] = "Rows of ticks, moveX, moveZ and buttons.";
    return schema;
}

Json schemaOfTable(TableKind kind)
{
    const Table table = Table::of(kind);
    Json row = schemaOfFields(table.fields());
    addFormerNames(row);
    require(row, "key", schemaOfName("What the row is known by. No other row has it."));
    Json schema = schemaOf(table);
    schema["properties"]["ownColumns"] =
        schemaOfList(schemaOfName("A column of the game's own. A row has its cell under x-NAME."));
    schema["properties"]["rows"] = schemaOfList(row);
    return schema;
}

Json schemaOfDungeon()
{
    const Json coordinate = {{"type", "integer"},
                             {"minimum", -DungeonLayout::farthest},
                             {"maximum", DungeonLayout::farthest}};
    Json room = schemaOf(DungeonRoom{});
    Json door = schemaOf(DungeonDoor{});
    for (Json* part : {&room, &door}) {
        require(*part, "x", coordinate);
        require(*part, "y", coordinate);
    }
    require(door, "direction", {{"enum", {"up", "down", "left", "right"}}});

    Json pinned = schemaOf(DungeonLayout{});
    pinned["type"] = Json::array({"object", "null"});
    pinned["properties"]["rooms"] = schemaOfList(room);
    pinned["properties"]["doors"] = schemaOfList(door);
    Json schema = schemaOf(Dungeon{});
    schema["properties"]["pinned"] = pinned;
    return schema;
}

Json schemaOfPuzzle()
{
    Json schema = schemaOf(Puzzle{});
    schema["properties"]["tiles"] = schemaOfList(
        {{"type", "string"}, {"pattern", "^[ #.$*@+]*$"}, {"maxLength", Puzzle::longestSide}});
    return schema;
}

Files makeSchemaFiles()
{
    Files files;
    const auto add = [&](AssetKind kind, const Json& body, const std::string& key = {}) {
        Json schema = {{"$schema", "http://json-schema.org/draft-07/schema#"},
                       {"$comment", ownershipMark},
                       {"title", "Slimewright " + (key.empty() ? nounOf(kind) : key)}};
        schema.update(body);
        files[pathOf(kind, key)] = canonicalText(schema);
    };
    add(AssetKind::Manifest, schemaOfManifest());
    add(AssetKind::Slime, schemaOfSlime());
    add(AssetKind::Level, schemaOfLevel({}));
    add(AssetKind::Level, schemaOfLevel({.isStage = true}), "stage");
    add(AssetKind::Mesh, schemaOfMesh());
    add(AssetKind::Replay, schemaOfReplay());
    add(AssetKind::Goal, schemaOf(KeptGoal{}));
    add(AssetKind::Scenario, schemaOf(KeptScenario{}));
    add(AssetKind::Shape, schemaOf(ShapeDesign{}));
    add(AssetKind::Dungeon, schemaOfDungeon());
    add(AssetKind::Puzzle, schemaOfPuzzle());
    for (const TableKind kind : allTableKinds) {
        add(AssetKind::Table, schemaOfTable(kind), keyOf(kind));
    }
    return files;
}

} // namespace

const Files& schemaFiles()
{
    static const Files files = makeSchemaFiles();
    return files;
}

std::string schemaReferenceOf(AssetKind kind, const std::string& key)
{
    return (kind == AssetKind::Manifest ? "./" : "../") + pathOf(kind, key);
}

bool isTeamsOwnSchema(const std::filesystem::path& file)
{
    const Result<std::string> text = readFile(file);
    return text && text->find(ownershipMark) == std::string::npos;
}

Files missingSchemas(const std::filesystem::path& folder)
{
    // A save must not fail for their sake, where something else has their folder's name.
    std::error_code ignored;
    if (is_regular_file((folder / schemaFolder).parent_path(), ignored)) {
        return {};
    }
    Files missing = schemaFiles();
    std::erase_if(missing, [&](const auto& file) {
        return exists(symlink_status(folder / file.first, ignored));
    });
    return missing;
}

Files outdatedSchemas(const std::filesystem::path& folder)
{
    Files outdated = missingSchemas(folder);
    for (const auto& [path, text] : schemaFiles()) {
        if (readFile(folder / path).value_or(text) != text && !isTeamsOwnSchema(folder / path)) {
            outdated[path] = text;
        }
    }
    return outdated;
}

} // namespace slimewright
