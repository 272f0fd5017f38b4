#pragma once

#include <slimewright/result.h>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace slimewright {

/// The keys and list positions that lead to a value in a JSON text.
using JsonPath = std::vector<std::string>;

/// "swarm.count" as a path.
JsonPath pathOfKey(std::string_view key);

/// Succeeds if the text is JSON, not too deeply nested, with no key repeated in one object.
Result<> checkJsonSyntax(std::string_view text);

struct TextPosition {
    std::size_t line = 1;
    std::size_t column = 1;
};

/// Finds where things are in a JSON text. It costs a pass of its own, so make one only for a
/// message.
class JsonOutline {
public:
    explicit JsonOutline(std::string_view text);

    /// Such as "line 7, column 5". What the text lacks is placed at its parent.
    [[nodiscard]] std::string positionOf(const JsonPath& path) const;

private:
    std::map<JsonPath, TextPosition> m_positions;
};

} // namespace slimewright
