#pragma once

#include "model/exchange/engine/data_layout.h"
#include "model/project/address.h"

namespace slimewright {

/// One number or switch of a record, by its key.
struct EngineParameter {
    std::string key;
    double value = 0.0;
};

std::vector<EngineParameter> parametersOf(const RecordView& view);

DataLayout<EngineParameter> parameterLayout();

/// For the points of an outline, with that many of the engine's units to a metre.
DataLayout<glm::dvec2> pointLayout(double scale);

} // namespace slimewright
