#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/workspaces/shapes/breeding_run.h"
#include "widgets/workspaces/shapes/shape_commands.h"

namespace slimewright {

/// The chosen slime of a breeding run under its parents, theirs, and theirs.
class FamilyPanel : public Panel {
public:
    FamilyPanel(BreedingRun& run, ShapeCommands& commands);
};

} // namespace slimewright
