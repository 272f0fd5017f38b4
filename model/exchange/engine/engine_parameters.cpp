#include "model/exchange/engine/engine_parameters.h"

namespace slimewright {

std::vector<EngineParameter> parametersOf(const RecordView& view)
{
    std::vector<EngineParameter> parameters;
    for (std::size_t index = 0; index < view.fields.size(); ++index) {
        const Field& field = view.fields[index];
        const Value& value = view.values[index];
        if (const bool* isOn = std::get_if<bool>(&value)) {
            parameters.push_back({field.key, *isOn ? 1.0 : 0.0});
        } else if (isNumeric(field.type) && !std::holds_alternative<Unset>(value)) {
            parameters.push_back({field.key, numberIn(value)});
        }
    }
    return parameters;
}

DataLayout<glm::dvec2> pointLayout(double scale)
{
    return DataLayout<glm::dvec2>("OutlinePoint").add("position", [scale](const glm::dvec2& point) {
        return point * scale;
    });
}

DataLayout<EngineParameter> parameterLayout()
{
    return DataLayout<EngineParameter>("Parameter")
        .add("parameter", &EngineParameter::key)
        .add("value", &EngineParameter::value,
             "In metres, seconds, kilograms or degrees. A switch is 0 or 1.");
}

} // namespace slimewright
