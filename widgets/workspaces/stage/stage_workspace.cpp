#include "widgets/workspaces/stage/stage_workspace.h"

namespace slimewright {

StageWorkspace::StageWorkspace(Workbench& bench)
    : BuildingWorkspace(bench)
{
}

void StageWorkspace::layOut()
{
    constexpr int paletteHeight = 385;
    layOutWith(paletteHeight, {});
}

void StageWorkspace::enter()
{
    beginBuilding(PlayMode::Stage);
}

} // namespace slimewright
