#pragma once

#include "model/field/colour.h"
#include "model/field/curve.h"
#include "model/field/harmonics.h"
#include "model/field/needs.h"
#include "model/field/spline_point.h"

#include <glm/vec3.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace slimewright {

/// The value of an override that is not set.
using Unset = std::monostate;

using Numbers = std::vector<double>;

/// Whatever a field can hold.
using Value = std::variant<Unset, bool, int, double, std::string, glm::dvec3, Colour, Curve,
                           SplinePoints, Needs, Numbers, Harmonics>;

/// In the order of Value's alternatives.
enum class FieldType {
    Switch = 1,
    Whole,
    Number,
    Text,
    Vector,
    Colour,
    Curve,
    Points,
    Needs,
    Numbers,
    Harmonics
};

struct Range {
    double minimum = 0.0;
    double maximum = 0.0;

    [[nodiscard]] bool contains(double number) const
    {
        return number >= minimum && number <= maximum;
    }
};

/// All that is known about one setting, whichever struct holds it. Files, checks, the inspector,
/// `--set` and the reference page work from this alone.
struct Field {
    std::string key;   ///< Such as "swarm.count". Each dot is a level of nesting in the file.
    std::string group; ///< The heading that it is shown under.
    std::string label;
    std::string unit;
    std::string help;
    FieldType type = FieldType::Number;
    Value defaultValue;
    Range range;               ///< For a number, each part of a vector, a height or a count.
    Range usualRange;          ///< What a slider covers. A typed value may go beyond it.
    std::string refersTo;      ///< What it names, if anything, such as "level" or "item".
    std::string overrides;     ///< For a number that may be Unset, the key that then applies.
    bool isOptional = false;   ///< It may be empty, and so refer to nothing.
    bool isInInspector = true; ///< Or else it has controls of its own.
    std::vector<std::string> choices; ///< If it has any, a text must be one of them.
};

inline bool isNumeric(FieldType type)
{
    return type == FieldType::Whole || type == FieldType::Number;
}

/// The value must be of a numeric type.
double numberIn(const Value& value);

/// The number as a value of a numeric type, rounded if that is Whole.
Value valueOfNumber(FieldType type, double number);

std::optional<std::size_t> indexOfKey(std::span<const Field> fields, std::string_view key);

/// Whether the field can hold a value of this type, whatever its size.
bool hasTypeOf(const Field& field, const Value& value);

/// Why the value is outside what the field allows, or nothing if it is inside.
std::optional<std::string> findRangeFault(const Field& field, const Value& value);

/// What the field allows, such as "from 8 to 1024".
std::string describeRange(const Field& field);

/// The nearest value that the field allows.
Value clampToRange(const Field& field, Value value);

} // namespace slimewright
