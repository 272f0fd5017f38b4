#pragma once

#include "widgets/workspaces/workspace.h"

namespace slimewright {

/// What the Level and Stage workspaces have in common: a palette, an outliner and a viewport to
/// place objects in.
class BuildingWorkspace : public Workspace {
protected:
    using Workspace::Workspace;

    /// `beside` are shown too, as tabs beside the Outliner.
    void layOutWith(int paletteHeight, const QList<Dock*>& beside) const;

    /// Stops play in a level or a stage, and drops a selection that is of no use there.
    void beginBuilding(PlayMode mode);
};

} // namespace slimewright
