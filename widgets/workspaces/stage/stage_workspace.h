#pragma once

#include "widgets/workspaces/building_workspace.h"

namespace slimewright {

/// For building side-view stages.
class StageWorkspace final : public BuildingWorkspace {
public:
    explicit StageWorkspace(Workbench& bench);

    void layOut() override;
    [[nodiscard]] QString manualPage() const override { return "stages"; }

private:
    void enter() override;
};

} // namespace slimewright
