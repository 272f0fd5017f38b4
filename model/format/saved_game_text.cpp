#include "model/format/saved_game_text.h"

#include "model/format/canonical_json.h"
#include "model/format/record_json.h"

namespace slimewright {
namespace {

constexpr int version = 1;

constexpr std::array<std::pair<const char*, std::vector<std::string> SavedGame::*>, 5> lists = {{
    {"held", &SavedGame::held},
    {"switchedOn", &SavedGame::switchedOn},
    {"ongoing", &SavedGame::ongoing},
    {"completed", &SavedGame::completed},
    {"powerUps", &SavedGame::powerUps},
}};

constexpr std::array<std::pair<const char*, SavedGame::Outlines SavedGame::*>, 2> regions = {{
    {"dug", &SavedGame::dug},
    {"raised", &SavedGame::raised},
}};

/// Each outline is a list of numbers: x and y for one corner after another.
Result<> readOutlines(const JsonNode& root, const char* key, SavedGame::Outlines& outlines)
{
    const Result<std::vector<JsonNode>> nodes = root.listUnder(key);
    if (!nodes) {
        return nodes.error();
    }
    for (const JsonNode& node : *nodes) {
        const nlohmann::json& numbers = node.json();
        if (!numbers.is_array() || numbers.size() % 2 != 0 ||
            !std::ranges::all_of(numbers, &nlohmann::json::is_number)) {
            return node.mismatch("a list of pairs of numbers");
        }
        std::vector<glm::dvec2>& outline = outlines.emplace_back();
        for (std::size_t index = 0; index < numbers.size(); index += 2) {
            const glm::dvec2 corner(numbers[index].get<double>(), numbers[index + 1].get<double>());
            outline.push_back(glm::clamp(corner, -Level::farthest, Level::farthest));
        }
    }
    return {};
}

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

std::optional<glm::dvec3> placeFrom(const nlohmann::json& json)
{
    const std::optional<glm::dvec3> place = vectorFrom(json);
    return place ? std::optional(glm::clamp(*place, -Level::farthest, Level::farthest)) : place;
}

std::optional<std::string> nameFrom(const nlohmann::json& json)
{
    return json.is_string() ? std::optional(json.get<std::string>()) : std::nullopt;
}

/// Reads the object under that key, which has a value for each of some instances.
template <class Held>
Result<> readEach(const JsonNode& root, const char* key, const char* expected,
                  std::optional<Held> (*read)(const nlohmann::json&),
                  std::map<std::string, Held>& values)
{
    if (!root.has(key)) {
        return {};
    }
    const JsonNode node = root.member(key);
    if (!node.json().is_object()) {
        return node.mismatch("an object in braces");
    }
    for (const auto& [id, json] : node.json().items()) {
        const std::optional<Held> value = read(json);
        if (!value) {
            return node.member(id).mismatch(expected);
        }
        values[id] = *value;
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
    json["given"] = saved.given;
    for (const auto& [key, places] :
         {std::pair("dropped", &saved.dropped), std::pair("crates", &saved.crates)}) {
        json[key] = nlohmann::ordered_json::object();
        for (const auto& [id, position] : *places) {
            json[key][id] = jsonOfValue(position);
        }
    }
    for (const auto& [key, region] : regions) {
        for (const std::vector<glm::dvec2>& outline : saved.*region) {
            Numbers numbers;
            for (const glm::dvec2& corner : outline) {
                numbers.insert(numbers.end(), {corner.x, corner.y});
            }
            json[key].push_back(numbers);
        }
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
    Result<SavedGame> saved =
        readRecord(root, SavedGame{},
                   {"savedGame", "held", "given", "ongoing", "completed", "dropped", "switchedOn",
                    "crates", "powerUps", "dug", "raised"});
    if (!saved) {
        return saved;
    }
    Result<> read = readEach(root, "dropped", "three numbers", placeFrom, saved->dropped);
    read = read ? readEach(root, "crates", "three numbers", placeFrom, saved->crates) : read;
    read =
        read ? readEach(root, "given", "a request's key in quotes", nameFrom, saved->given) : read;
    for (const auto& [key, list] : lists) {
        read = read ? readNames(root, key, (*saved).*list) : read;
    }
    for (const auto& [key, region] : regions) {
        read = read ? readOutlines(root, key, (*saved).*region) : read;
    }
    if (!read) {
        return read.error();
    }
    return clampedToRanges(*saved);
}

} // namespace slimewright
