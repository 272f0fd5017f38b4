#pragma once

#include "model/exchange/engine/data_layout.h"
#include "model/project/project.h"

namespace slimewright {

/// A row for each stage, with its strokes worked into its ground. X is to the right and Y up, in
/// metres, as in any 2D scene of Unity's.
DataTable stageTableOf(const Project& project);

} // namespace slimewright
