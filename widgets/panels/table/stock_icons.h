#pragma once

#include "model/edit/table_cells.h"

namespace slimewright {

/// Its pictures are offered as icons in every project.
const Project& stockProject();

/// Copies in those of them that the edits name, and that the project lacks.
Changes stockIconsFor(const Project& project, std::span<const CellEdit> edits);

} // namespace slimewright
