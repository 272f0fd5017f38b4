#pragma once

#include "widgets/controls/fields/field_editor.h"

namespace slimewright {

/// A list in which each harmonic has sliders of its own.
FieldEditor* makeHarmonicsEditor(const Field& field, const Project& project);

} // namespace slimewright
