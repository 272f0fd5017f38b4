#include "model/field/assignment.h"

#include "model/field/value_text.h"
#include "model/text/spelling.h"

#include <fmt/format.h>

namespace slimewright {
namespace {

std::string suggestKey(std::span<const Field> fields, std::string_view key)
{
    std::vector<std::string> keys;
    for (const Field& field : fields) {
        if (field.key.ends_with("." + std::string(key))) {
            return fmt::format("Did you mean \"{}\"?", field.key);
        }
        keys.push_back(field.key);
    }
    constexpr std::size_t mostToList = 12;
    if (keys.size() <= mostToList || likelyMeant(key, keys)) {
        return suggestChoice(key, keys);
    }
    return "\"slimewright-cli parameters\" lists the keys.";
}

} // namespace

Result<std::size_t> requireKey(std::span<const Field> fields, std::string_view key)
{
    if (const std::optional<std::size_t> index = indexOfKey(fields, key)) {
        return *index;
    }
    return Error{.cause = fmt::format("There is no key \"{}\".", key),
                 .cure = suggestKey(fields, key)};
}

Result<Assignment> parseAssignment(std::span<const Field> fields, std::string_view text)
{
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        return Error{.cause = fmt::format("\"{}\" has no value.", text),
                     .cure = "Write KEY=VALUE, such as swarm.count=96."};
    }
    const Result<std::size_t> index = requireKey(fields, text.substr(0, equals));
    if (!index) {
        return index.error();
    }
    Result<Value> value = parseValue(fields[*index], text.substr(equals + 1));
    if (!value) {
        return value.error();
    }
    return Assignment{*index, std::move(*value)};
}

} // namespace slimewright
