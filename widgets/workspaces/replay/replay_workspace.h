#pragma once

#include "widgets/workspaces/workspace.h"

namespace slimewright {

/// For watching and scrubbing replays of any mode.
class ReplayWorkspace final : public Workspace {
public:
    explicit ReplayWorkspace(Workbench& bench);

    void layOut() override;
    [[nodiscard]] QString manualPage() const override { return "replays"; }
    void duplicateSelection() override;
    void removeSelection() override;

private:
    void enter() override;

    std::string m_lastRecording; ///< Until it has been shown.
};

} // namespace slimewright
