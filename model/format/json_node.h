#pragma once

#include "model/format/json_outline.h"

#include <nlohmann/json.hpp>

#include <optional>

namespace slimewright {

/// A value in a parsed file that knows where it came from, so that it can name its own place.
class JsonNode {
public:
    /// Both must outlive the node.
    JsonNode(const nlohmann::json& root, std::string_view text);

    [[nodiscard]] const nlohmann::json& json() const { return *m_json; }

    [[nodiscard]] bool has(const std::string& key) const { return m_json->contains(key); }

    /// The key must be there.
    [[nodiscard]] JsonNode member(const std::string& key) const;

    /// The items of the list under `key`; none if there is no such key.
    [[nodiscard]] Result<std::vector<JsonNode>> listUnder(const std::string& key) const;

    /// The text under `key`, which must be there.
    [[nodiscard]] Result<std::string> textUnder(const std::string& key) const;

    [[nodiscard]] Error error(std::string cause, std::string cure = {}) const;

    /// An error that says what was expected here and what was found.
    [[nodiscard]] Error mismatch(std::string_view expected) const;

private:
    [[nodiscard]] JsonNode child(const nlohmann::json& json, std::string step) const;

    const nlohmann::json* m_json;
    std::string_view m_text;
    JsonPath m_path;
};

/// Nothing, unless it is a whole number that fits. 2.0 is as good as 2.
std::optional<int> wholeFrom(const nlohmann::json& json);

/// Parses a text that must be one JSON object.
Result<nlohmann::json> parseJsonObject(std::string_view text);

} // namespace slimewright
