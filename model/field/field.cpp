#include "model/field/field.h"

#include "model/field/value_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace slimewright {
namespace {

double clampNumber(double number, const Range& range)
{
    return std::isnan(number) ? range.minimum : std::clamp(number, range.minimum, range.maximum);
}

glm::dvec3 clampVector(const glm::dvec3& vector, const Range& range)
{
    return {clampNumber(vector.x, range), clampNumber(vector.y, range),
            clampNumber(vector.z, range)};
}

Curve clampCurve(const Curve& curve, const Field& field)
{
    Curve clamped;
    for (const CurvePoint& point : curve.points) {
        const bool rises = clamped.points.empty() || point.x > clamped.points.back().x;
        if (rises && point.x >= 0.0) {
            clamped.points.push_back({point.x, clampNumber(point.y, field.range)});
        }
    }
    return clamped.points.empty() ? std::get<Curve>(field.defaultValue) : clamped;
}

} // namespace

double numberIn(const Value& value)
{
    const auto* whole = std::get_if<int>(&value);
    return whole != nullptr ? *whole : std::get<double>(value);
}

Value valueOfNumber(FieldType type, double number)
{
    return type == FieldType::Whole ? Value(static_cast<int>(std::lround(number))) : Value(number);
}

std::optional<std::size_t> indexOfKey(std::span<const Field> fields, std::string_view key)
{
    const auto found = std::ranges::find(fields, key, &Field::key);
    if (found == fields.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - fields.begin());
}

bool hasTypeOf(const Field& field, const Value& value)
{
    if (std::holds_alternative<Unset>(value)) {
        return !field.overrides.empty();
    }
    if (const auto* text = std::get_if<std::string>(&value);
        text != nullptr && !field.choices.empty()) {
        return std::ranges::count(field.choices, *text) > 0;
    }
    return value.index() == static_cast<std::size_t>(field.type);
}

std::optional<std::string> findRangeFault(const Field& field, const Value& value)
{
    if (clampToRange(field, value) == value) {
        return std::nullopt;
    }
    if (field.type == FieldType::Curve) {
        return "The curve is empty, out of order or out of range.";
    }
    if (field.type == FieldType::Points) {
        return "The spline has no points, or one is out of range.";
    }
    if (field.type == FieldType::Numbers || field.type == FieldType::Harmonics) {
        return "A number in the list is out of range.";
    }
    return fmt::format("{} is out of range.", formatValue(value));
}

std::string describeRange(const Field& field)
{
    if (!field.choices.empty()) {
        return fmt::format("one of {}", fmt::join(field.choices, ", "));
    }
    std::string span = fmt::format("from {} to {}", formatNumber(field.range.minimum),
                                   formatNumber(field.range.maximum));
    if (!field.unit.empty()) {
        span += " " + field.unit;
    }
    if (field.type == FieldType::Needs) {
        return "with counts " + span;
    }
    if (field.type == FieldType::Harmonics) {
        return fmt::format(
            "with frequencies from 1 to {}, amplitudes {} and phases from -180 to 180",
            Harmonic::highestFrequency, span);
    }
    if (field.type == FieldType::Curve) {
        return "with x rising from 0 or more, and y " + span;
    }
    return span;
}

Value clampToRange(const Field& field, Value value)
{
    if (auto* whole = std::get_if<int>(&value)) {
        *whole = static_cast<int>(clampNumber(*whole, field.range));
    } else if (auto* number = std::get_if<double>(&value)) {
        *number = clampNumber(*number, field.range);
    } else if (auto* vector = std::get_if<glm::dvec3>(&value)) {
        *vector = clampVector(*vector, field.range);
    } else if (auto* curve = std::get_if<Curve>(&value)) {
        *curve = clampCurve(*curve, field);
    } else if (auto* needs = std::get_if<Needs>(&value)) {
        for (Need& need : *needs) {
            need.count = static_cast<int>(clampNumber(need.count, field.range));
        }
    } else if (auto* numbers = std::get_if<Numbers>(&value)) {
        for (double& one : *numbers) {
            one = clampNumber(one, field.range);
        }
    } else if (auto* harmonics = std::get_if<Harmonics>(&value)) {
        for (Harmonic& harmonic : *harmonics) {
            harmonic = {std::clamp(harmonic.frequency, 1, Harmonic::highestFrequency),
                        clampNumber(harmonic.amplitude, field.range),
                        clampNumber(harmonic.phase, {-180.0, 180.0})};
        }
    } else if (auto* points = std::get_if<SplinePoints>(&value)) {
        points->resize(std::max<std::size_t>(points->size(), 1));
        for (SplinePoint& point : *points) {
            for (glm::dvec3* part : {&point.position, &point.in, &point.out}) {
                *part = clampVector(*part, field.range);
            }
        }
    }
    return value;
}

} // namespace slimewright
