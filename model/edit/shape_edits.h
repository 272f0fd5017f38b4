#pragma once

#include "model/edit/record_edits.h"
#include "model/shape/combos.h"

namespace slimewright {

/// Adds it as a base shape, under that name or one like it.
Edit addShape(const Project& project, const std::string& name, ShapeDesign design);

/// Removes a shape with its drafts, and leaves the user at a neighbour. One that has authored
/// combos, or is otherwise in use, is refused.
Result<Edit> removeShape(const Project& project, const std::string& key);

/// The changes to the fields that differ.
Changes redesign(const Project& project, const std::string& key, const ShapeDesign& design);

/// Makes the design the pair's draft, in place of any that it has. An authored combo stays as it
/// is.
Edit draftCombo(const Project& project, const ShapePair& pair, ShapeDesign design);

/// Makes a draft its pair's authored combo, in place of any that it has. For one that is kept
/// already, it notes that it suits the parents as they now are.
Edit keepCombo(const Project& project, const std::string& key);

/// Makes a combo or a draft a base shape.
Edit detachCombo(const Project& project, const std::string& key);

/// The result is a ring slime that rests in the shape. One is added if there is none.
Edit ringForShape(const Project& project, const std::string& key);

} // namespace slimewright
