#include "model/format/field_schema.h"

#include "model/format/record_json.h"

namespace slimewright {
namespace {

using Json = nlohmann::ordered_json;

Json schemaOfNumber(const char* type, const Range& range = {})
{
    Json schema = {{"type", type}};
    if (range.minimum < range.maximum) {
        schema["minimum"] = range.minimum;
        schema["maximum"] = range.maximum;
    }
    return schema;
}

Json schemaOfSplinePoint()
{
    return {{"type", "object"},
            {"required", Json::array({"position"})},
            {"additionalProperties", false},
            {"properties",
             {{"position", schemaOfVector()},
              {"in", schemaOfVector()},
              {"out", schemaOfVector()},
              {"tangents", {{"enum", tangentNames}}}}}};
}

Json schemaOfValue(const Field& field)
{
    const Json inRange = schemaOfNumber("number", field.range);
    const Json anyNumber = schemaOfNumber("number");
    Json text = {{"type", "string"}};
    switch (field.type) {
    case FieldType::Switch:
        return {{"type", "boolean"}};
    case FieldType::Whole:
        return schemaOfNumber("integer", field.range);
    case FieldType::Number:
        return schemaOfNumber("number", field.range);
    case FieldType::Vector:
        return schemaOfTuple(Json::array({inRange, inRange, inRange}));
    case FieldType::Colour:
        return schemaOfColour();
    case FieldType::Curve:
        return schemaOfList(schemaOfTuple(Json::array({anyNumber, inRange})));
    case FieldType::Points:
        return schemaOfList(schemaOfSplinePoint());
    case FieldType::Needs:
        return schemaOfList(
            schemaOfTuple(Json::array({text, schemaOfNumber("integer", field.range)})));
    case FieldType::Numbers:
        return schemaOfList(inRange);
    case FieldType::Harmonics:
        return schemaOfList(
            schemaOfTuple(Json::array({schemaOfNumber("integer"), inRange, anyNumber})));
    case FieldType::Text:
        break;
    }
    if (!field.choices.empty()) {
        text["enum"] = field.choices;
    }
    return text;
}

Json schemaOfField(const Field& field)
{
    Json schema = {
        {"description", field.unit.empty() ? field.help : field.help + " (" + field.unit + ")"}};
    schema.update(schemaOfValue(field));
    if (!field.overrides.empty()) {
        schema["type"] = Json::array({schema["type"], "null"});
    }
    schema["default"] = jsonOfValue(field.defaultValue);
    return schema;
}

} // namespace

Json schemaOfFields(std::span<const Field> fields)
{
    Json schema = {{"type", "object"}, {"properties", Json::object()}};
    for (const Field& field : fields) {
        Json* slot = &schema;
        for (const std::string& step : pathOfKey(field.key)) {
            (*slot)["type"] = "object";
            slot = &(*slot)["properties"][step];
        }
        *slot = schemaOfField(field);
    }
    return schema;
}

Json schemaOfTuple(const Json& parts)
{
    const bool areAlike =
        std::ranges::all_of(parts, [&](const Json& part) { return part == parts.front(); });
    return {{"type", "array"},
            {"items", areAlike ? parts.front() : parts},
            {"minItems", parts.size()},
            {"maxItems", parts.size()}};
}

Json schemaOfList(const Json& item)
{
    return {{"type", "array"}, {"items", item}};
}

Json schemaOfVector()
{
    const Json number = schemaOfNumber("number");
    return schemaOfTuple(Json::array({number, number, number}));
}

Json schemaOfColour()
{
    return {{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}};
}

} // namespace slimewright
