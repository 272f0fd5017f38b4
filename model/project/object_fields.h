#pragma once

#include "model/project/level.h"

namespace slimewright {

// The fields that every kind of object has, in a level or in a stage.

BoundField<LevelObject> nameField();

/// Those that the Outliner edits.
BoundFields<LevelObject> outlineFields();

} // namespace slimewright
