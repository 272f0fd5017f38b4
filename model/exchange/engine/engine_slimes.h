#pragma once

#include "model/exchange/engine/data_layout.h"
#include "model/exchange/engine/engine_space.h"
#include "model/project/project.h"

namespace slimewright {

/// Every slime's numbers and switches, under the editor's keys and in the editor's units.
DataTable slimeTableOf(const Project& project);

/// What it takes to build each ring slime from discs and springs, in a plane with Y up.
DataTable ringTableOf(const Project& project, const EngineSpace& space);

/// The outlines of the shapes, but for the drafts.
DataTable shapeTableOf(const Project& project);

} // namespace slimewright
