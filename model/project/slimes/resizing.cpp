#include "model/project/slimes/resizing.h"

#include "model/field/value_text.h"
#include "model/project/slimes/world_settings.h"

#include <fmt/format.h>

namespace slimewright {

Value resizedValue(const Field& field, Value value, double from, double to)
{
    // Rounding at the scale 1 brings a value back exactly, however often it is resized.
    const auto resize = [&](double& number) {
        number = roundedTo(7, roundedTo(5, number / from) * to);
    };
    if (auto* curve = std::get_if<Curve>(&value)) {
        for (CurvePoint& point : curve->points) {
            resize(point.x);
        }
    } else if (auto* number = std::get_if<double>(&value)) {
        if (field.unit == "m" || field.unit == "m/s" || field.unit == "m/s²") {
            resize(*number);
        }
        *number = field.key == scaleKey ? to : *number;
    }
    return value;
}

Result<Slime> resizedTo(double scale, Slime slime)
{
    const double from = clampedToRanges(slime).world().scale;
    const Description<Slime>& description = describe(slime);
    for (std::size_t index = 0; scale != from && index < description.fields().size(); ++index) {
        const Field& field = description.fields()[index];
        const Value value = resizedValue(field, description.read(slime, index), from, scale);
        if (findRangeFault(field, value)) {
            return Error{.cause = fmt::format("At that scale {} would be {}, and it must be {}.",
                                              field.key, formatValue(value), describeRange(field)),
                         .cure = "Use a scale nearer to 1."};
        }
        description.write(slime, index, value);
    }
    return slime;
}

} // namespace slimewright
