#include "model/format/replay_json.h"

#include "model/field/value_text.h"
#include "model/format/record_json.h"
#include "model/text/spelling.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

namespace slimewright {
namespace {

using OrderedJson = nlohmann::ordered_json;

constexpr std::array<std::pair<std::string_view, bool Input::*>, 14> buttons = {{
    {"surge", &Input::surge},
    {"jump", &Input::jump},
    {"nextSlot", &Input::nextSlot},
    {"previousSlot", &Input::previousSlot},
    {"dropOne", &Input::dropOne},
    {"dropAll", &Input::dropAll},
    {"track", &Input::track},
    {"turnIn", &Input::turnIn},
    {"paused", &Input::paused},
    {"shrink", &Input::shrink},
    {"dig", &Input::dig},
    {"raise", &Input::raise},
    {"flip", &Input::flip},
    {"retry", &Input::retry},
}};

/// Each is followed by a number.
constexpr std::array<std::pair<std::string_view, int Input::*>, 2> choices = {{
    {"slot=", &Input::chosenSlot},
    {"request=", &Input::chosenRequest},
}};

Result<> press(Input& input, const std::string& word)
{
    std::vector<std::string> known;
    for (const auto& [name, member] : buttons) {
        if (word == name) {
            input.*member = true;
            return {};
        }
        known.emplace_back(name);
    }
    for (const auto& [start, member] : choices) {
        const double number =
            word.starts_with(start) ? parseNumber(word.substr(start.size())).value_or(-1.0) : -1.0;
        if (const int index = asWhole(number).value_or(-1); index >= 0) {
            input.*member = index;
            return {};
        }
        known.push_back(std::string(start) + "0");
    }
    return Error{.cause = fmt::format("There is no button \"{}\".", word),
                 .cure = suggestChoice(word, known)};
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
    std::istringstream words(row[3].get<std::string>());
    for (std::string word; words >> word;) {
        if (const Result<> pressed = press(held.input, word); !pressed) {
            return node.error(pressed.error().cause, pressed.error().cure);
        }
    }
    return held;
}

OrderedJson rowOf(const HeldInput& held)
{
    std::vector<std::string> words;
    for (const auto& [name, member] : buttons) {
        if (held.input.*member) {
            words.emplace_back(name);
        }
    }
    for (const auto& [start, member] : choices) {
        if (held.input.*member >= 0) {
            words.push_back(fmt::format("{}{}", start, held.input.*member));
        }
    }
    return {held.ticks, held.input.moveX, held.input.moveZ,
            fmt::format("{}", fmt::join(words, " "))};
}

} // namespace

Result<Replay> readReplay(const JsonNode& root)
{
    Result<Replay> replay =
        readRecord(root, Replay{.isOfDungeon = root.has("dungeon")}, {"inputs"});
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

OrderedJson writeReplay(const Replay& replay)
{
    OrderedJson json = writeRecord(replay, OrderedJson::object());
    OrderedJson& rows = json["inputs"] = OrderedJson::array();
    for (const HeldInput& held : replay.inputs) {
        rows.push_back(rowOf(held));
    }
    return json;
}

} // namespace slimewright
