#pragma once

#include "widgets/controls/panel.h"
#include "widgets/shapes/breeding_run.h"
#include "widgets/shapes/shape_commands.h"

namespace slimewright {

/// The chosen slime of a breeding run under its parents, theirs, and theirs.
class FamilyPanel : public Panel {
public:
    FamilyPanel(BreedingRun& run, ShapeCommands& commands);
};

} // namespace slimewright
