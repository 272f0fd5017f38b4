#include "model/exchange/versions/change_wording.h"

#include "model/field/value_text.h"
#include "model/geometry/placement.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/gtc/quaternion.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace slimewright {
namespace {

std::string wordingOf(const Field& field, const Value& value)
{
    if (std::holds_alternative<Unset>(value)) {
        return "the base value";
    }
    if (const auto* vector = std::get_if<glm::dvec3>(&value)) {
        return fmt::format("({}, {}, {})", formatNumber(vector->x), formatNumber(vector->y),
                           formatNumber(vector->z));
    }
    return field.type == FieldType::Text || field.type == FieldType::Needs
               ? quotedText(formatValue(value))
               : formatValue(value);
}

std::string wordingOf(const SplinePoints& before, const SplinePoints& after)
{
    if (before.size() != after.size()) {
        return fmt::format("went from {} to {}", before.size(), after.size());
    }
    std::vector<std::string> parts;
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (const double distance = glm::distance(before[index].position, after[index].position);
            distance > 0.0) {
            parts.push_back(fmt::format("point {} moved {:.4g} m", index + 1, distance));
        } else if (before[index] != after[index]) {
            parts.push_back(fmt::format("point {} has other handles", index + 1));
        }
    }
    return fmt::format("changed: {}", fmt::join(parts, ", "));
}

} // namespace

std::string quotedText(const std::string& text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string counted(std::size_t count, const std::string& noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string wordingOfChange(const Field& field, const Value& before, const Value& after)
{
    if (field.type == FieldType::Switch) {
        return std::get<bool>(after) ? "was switched on" : "was switched off";
    }
    if (field.type == FieldType::Points) {
        return wordingOf(std::get<SplinePoints>(before), std::get<SplinePoints>(after));
    }
    if (field.type == FieldType::Numbers) {
        return "changed";
    }
    const bool hasUnit = !field.unit.empty() && !std::holds_alternative<Unset>(after);
    return fmt::format("went from {} to {}{}", wordingOf(field, before), wordingOf(field, after),
                       hasUnit ? " " + field.unit : "");
}

std::string wordingOfMove(const Field& field, const Value& before, const Value& after)
{
    if (field.key == "position") {
        return fmt::format("moved {:.4g} m", glm::distance(std::get<glm::dvec3>(before),
                                                           std::get<glm::dvec3>(after)));
    }
    if (field.key != "rotation") {
        return {};
    }
    const auto axesFor = [](const Value& angles) {
        return axesOf({.rotation = std::get<glm::dvec3>(angles)});
    };
    const double cosine =
        std::abs(glm::quat_cast(axesFor(after) * glm::transpose(axesFor(before))).w);
    return fmt::format("turned {:.4g}°",
                       tidied(glm::degrees(2.0 * std::acos(std::min(cosine, 1.0)))));
}

} // namespace slimewright
