#pragma once

#include "widgets/controls/fields/field_editor.h"

namespace slimewright {

/// A list to choose from, for a text that names something or has choices.
FieldEditor* makeReferenceEditor(const Field& field, const Project& project);

/// A row for each need, with its item and its count.
FieldEditor* makeNeedsEditor(const Field& field, const Project& project);

} // namespace slimewright
