#pragma once

#include "model/field/field.h"

#include <nlohmann/json_fwd.hpp>

namespace slimewright {

/// The JSON Schema of an object with those fields. It allows other keys, as the loader does.
nlohmann::ordered_json schemaOfFields(std::span<const Field> fields);

/// A list of so many values, each with its own schema.
nlohmann::ordered_json schemaOfTuple(const nlohmann::ordered_json& parts);

nlohmann::ordered_json schemaOfList(const nlohmann::ordered_json& item);
nlohmann::ordered_json schemaOfVector();
nlohmann::ordered_json schemaOfColour();

} // namespace slimewright
