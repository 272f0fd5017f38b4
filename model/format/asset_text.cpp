#include "model/format/asset_text.h"

#include "model/field/value_text.h"
#include "model/format/canonical_json.h"
#include "model/format/mesh_json.h"
#include "model/format/record_json.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

#include <set>
#include <sstream>

namespace slimewright {
namespace {

using OrderedJson = nlohmann::ordered_json;

std::optional<int> wholeFrom(const nlohmann::json& json)
{
    return json.is_number() ? asWhole(json.get<double>()) : std::nullopt;
}

Result<> refuseNewerFormat(const JsonNode& root)
{
    const auto version = wholeFrom(root.json().value("formatVersion", nlohmann::json()));
    if (version <= currentFormatVersion) {
        return {};
    }
    return root.member("formatVersion")
        .error(fmt::format("The project is in format {}, and this release knows formats up to {}.",
                           version.value_or(0), currentFormatVersion),
               "Open it with a newer Slimewright.");
}

Result<Manifest> readAsset(const JsonNode& root, const Manifest& defaults)
{
    if (!root.has("formatVersion")) {
        return root.error("The key \"formatVersion\" is missing.", "Add \"formatVersion\": 1.");
    }
    const JsonNode version = root.member("formatVersion");
    if (wholeFrom(version.json()) < 1) {
        return version.mismatch("a whole number from 1");
    }
    if (const Result<> known = refuseNewerFormat(root); !known) {
        return known.error();
    }
    return readRecord(root, defaults, {"formatVersion"});
}

Result<Slime> readAsset(const JsonNode& root, const Slime& /*defaults*/)
{
    const Result<std::string> key = root.textUnder("body");
    if (!key) {
        return key.error();
    }
    for (const Body body : allBodies) {
        if (keyOf(body) == *key) {
            return readRecord(root, Slime::of(body), {"body"});
        }
    }
    return root.member("body").mismatch(R"("swarm" or "ring")");
}

Result<KeptGoal> readAsset(const JsonNode& root, const KeptGoal& defaults)
{
    return readRecord(root, defaults, {});
}

Result<LevelObject> readObject(const JsonNode& node)
{
    const Result<std::string> kindKey = node.textUnder("kind");
    const Result<std::string> id = node.textUnder("id");
    if (!kindKey || !id) {
        return kindKey ? id.error() : kindKey.error();
    }
    if (id->empty()) {
        return node.member("id").mismatch("a text that no other object has");
    }

    std::vector<std::string> knownKinds;
    for (const ObjectKind& kind : objectKinds()) {
        if (kind.key == *kindKey) {
            LevelObject object = kind.description.defaults();
            object.id = *id;
            return readRecord(node, object, {"id", "kind"});
        }
        knownKinds.push_back(kind.key);
    }
    return node.member("kind").error(fmt::format("There is no kind of object \"{}\".", *kindKey),
                                     suggestChoice(*kindKey, knownKinds));
}

Result<Level> readAsset(const JsonNode& root, const Level& defaults)
{
    Result<Level> level = readRecord(root, defaults, {"objects"});
    const Result<std::vector<JsonNode>> nodes = root.listUnder("objects");
    if (!level || !nodes) {
        return level ? nodes.error() : level.error();
    }
    std::set<std::string> ids;
    for (const JsonNode& node : *nodes) {
        Result<LevelObject> object = readObject(node);
        if (!object) {
            return object.error();
        }
        if (!ids.insert(object->id).second) {
            return node.member("id").error(
                fmt::format("An earlier object has the id \"{}\" too.", object->id),
                "Change one of them to any other text.");
        }
        level->objects.push_back(std::move(*object));
    }
    return level;
}

/// A row is [ticks, moveX, moveZ, buttons], which keeps a long replay to a line for each change.
Result<HeldInput> readHeldInput(const JsonNode& node)
{
    const nlohmann::json& row = node.json();
    const bool hasShape = row.is_array() && row.size() == 4 && row[1].is_number() &&
                          row[2].is_number() && row[3].is_string();
    const int ticks = hasShape ? wholeFrom(row[0]).value_or(0) : 0;
    if (ticks < 1) {
        return node.mismatch(
            "ticks from 1, two numbers and the buttons, such as [30, 0, -1, \"surge\"]");
    }

    HeldInput held{ticks, {.moveX = row[1].get<double>(), .moveZ = row[2].get<double>()}};
    std::istringstream buttons(row[3].get<std::string>());
    for (std::string button; buttons >> button;) {
        if (button == "surge") {
            held.input.surge = true;
        } else if (button == "jump") {
            held.input.jump = true;
        } else {
            return node.error(fmt::format("There is no button \"{}\".", button),
                              "The buttons are surge and jump.");
        }
    }
    return held;
}

OrderedJson rowOf(const HeldInput& held)
{
    std::vector<std::string_view> buttons;
    if (held.input.surge) {
        buttons.emplace_back("surge");
    }
    if (held.input.jump) {
        buttons.emplace_back("jump");
    }
    return {held.ticks, held.input.moveX, held.input.moveZ,
            fmt::format("{}", fmt::join(buttons, " "))};
}

Result<Replay> readAsset(const JsonNode& root, const Replay& defaults)
{
    Result<Replay> replay = readRecord(root, defaults, {"inputs"});
    const Result<std::vector<JsonNode>> rows = root.listUnder("inputs");
    if (!replay || !rows) {
        return replay ? rows.error() : replay.error();
    }
    int ticksLeft = Replay::mostTicks;
    for (const JsonNode& row : *rows) {
        const Result<HeldInput> held = readHeldInput(row);
        if (!held) {
            return held.error();
        }
        ticksLeft -= held->ticks;
        if (ticksLeft < 0) {
            return row.error(fmt::format("The replay is longer than {} ticks.", Replay::mostTicks),
                             "Shorten it.");
        }
        replay->inputs.push_back(*held);
    }
    return replay;
}

Result<MeshAsset> readAsset(const JsonNode& root, const MeshAsset& /*defaults*/)
{
    return readMesh(root);
}

} // namespace

std::string textOf(const MeshAsset& mesh)
{
    return canonicalText(writeMesh(mesh));
}

std::string textOf(const Manifest& manifest)
{
    return canonicalText(writeRecord(manifest, {{"formatVersion", currentFormatVersion}}));
}

std::string textOf(const KeptGoal& goal)
{
    return canonicalText(writeRecord(goal, OrderedJson::object()));
}

std::string textOf(const Slime& slime)
{
    return canonicalText(writeRecord(slime, {{"body", keyOf(slime.kind())}}));
}

std::string textOf(const Level& level)
{
    OrderedJson json = writeRecord(level, OrderedJson::object());
    OrderedJson& objects = json["objects"] = OrderedJson::array();
    for (const LevelObject& object : level.objects) {
        objects.push_back(writeRecord(object, {{"id", object.id}, {"kind", kindOf(object).key}}));
    }
    return canonicalText(json);
}

std::string textOf(const Replay& replay)
{
    OrderedJson json = writeRecord(replay, OrderedJson::object());
    OrderedJson& rows = json["inputs"] = OrderedJson::array();
    for (const HeldInput& held : replay.inputs) {
        rows.push_back(rowOf(held));
    }
    return canonicalText(json);
}

template <class Asset>
Result<Asset> parseAsset(std::string_view text)
{
    const Result<nlohmann::json> json = parseJsonObject(text);
    if (!json) {
        return json.error();
    }
    return readAsset(JsonNode(*json, text), Asset{});
}

template Result<Manifest> parseAsset(std::string_view text);
template Result<Slime> parseAsset(std::string_view text);
template Result<KeptGoal> parseAsset(std::string_view text);
template Result<Level> parseAsset(std::string_view text);
template Result<Replay> parseAsset(std::string_view text);
template Result<MeshAsset> parseAsset(std::string_view text);

Result<> refuseNewerFormat(std::string_view manifestText)
{
    const Result<nlohmann::json> json = parseJsonObject(manifestText);
    return json ? refuseNewerFormat(JsonNode(*json, manifestText)) : Result<>();
}

} // namespace slimewright
