#include "model/format/saved_game_text.h"

#include "model/field/value_text.h"
#include "model/format/canonical_json.h"
#include "model/format/record_json.h"

namespace slimewright {
namespace {

constexpr int version = 1;

constexpr std::array<std::pair<const char*, std::vector<std::string> SavedGame::*>, 4> lists = {{
    {"held", &SavedGame::held},
    {"given", &SavedGame::given},
    {"ongoing", &SavedGame::ongoing},
    {"completed", &SavedGame::completed},
}};

Result<> checkVersion(const JsonNode& root)
{
    const nlohmann::json found = root.json().value("savedGame", nlohmann::json());
    if (!found.is_number() || found < 1) {
        return root.error("It is not a saved game.", "Give the text that saving a game gave.");
    }
    if (found > version) {
        return root.member("savedGame")
            .error("A later release saved this game.", "Play it with that release.");
    }
    return {};
}

Result<> readNames(const JsonNode& root, const char* key, std::vector<std::string>& names)
{
    const Result<std::vector<JsonNode>> nodes = root.listUnder(key);
    if (!nodes) {
        return nodes.error();
    }
    for (const JsonNode& node : *nodes) {
        if (!node.json().is_string()) {
            return node.mismatch("a text in quotes");
        }
        names.push_back(node.json().get<std::string>());
    }
    return {};
}

Result<> readDropped(const JsonNode& root, SavedGame& saved)
{
    if (!root.has("dropped")) {
        return {};
    }
    const JsonNode dropped = root.member("dropped");
    if (!dropped.json().is_object()) {
        return dropped.mismatch("an object in braces");
    }
    for (const auto& [id, json] : dropped.json().items()) {
        const std::optional<glm::dvec3> position = vectorFrom(json);
        if (!position) {
            return dropped.member(id).mismatch("three numbers");
        }
        saved.dropped[id] = glm::clamp(*position, -Level::farthest, Level::farthest);
    }
    return {};
}

} // namespace

std::string textOf(const SavedGame& saved)
{
    nlohmann::ordered_json json = writeRecord(saved, {{"savedGame", version}});
    for (const auto& [key, list] : lists) {
        json[key] = saved.*list;
    }
    json["dropped"] = nlohmann::ordered_json::object();
    for (const auto& [id, position] : saved.dropped) {
        json["dropped"][id] = jsonOfValue(position);
    }
    return canonicalText(json);
}

Result<SavedGame> parseSavedGame(std::string_view text)
{
    const Result<nlohmann::json> json = parseJsonObject(text);
    if (!json) {
        return json.error();
    }
    const JsonNode root(*json, text);
    if (const Result<> known = checkVersion(root); !known) {
        return known.error();
    }
    Result<SavedGame> saved = readRecord(
        root, SavedGame{}, {"savedGame", "held", "given", "ongoing", "completed", "dropped"});
    if (!saved) {
        return saved;
    }
    Result<> read = readDropped(root, *saved);
    for (const auto& [key, list] : lists) {
        read = read ? readNames(root, key, (*saved).*list) : read;
    }
    if (!read) {
        return read.error();
    }
    return clampedToRanges(*saved);
}

} // namespace slimewright
