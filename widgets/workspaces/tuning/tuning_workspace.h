#pragma once

#include "widgets/workspaces/workspace.h"

namespace slimewright {

/// For tuning the slime while it plays, beside its graphs and its force curve.
class TuningWorkspace final : public Workspace {
public:
    explicit TuningWorkspace(Workbench& bench);

    void layOut() override;
    [[nodiscard]] QString manualPage() const override { return "tuning"; }

private:
    void enter() override;

    bool m_wasRunning = true;
};

} // namespace slimewright
