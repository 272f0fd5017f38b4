#pragma once

#include "widgets/workspaces/lab/lab_player.h"
#include "widgets/workspaces/workspace.h"

namespace slimewright {

/// For running trials of the current slime, and mapping where it is stable.
class LabWorkspace final : public Workspace {
public:
    explicit LabWorkspace(Workbench& bench);

    void layOut() override;
    [[nodiscard]] QString manualPage() const override { return "lab"; }
    [[nodiscard]] QList<Dock*> docks() const override;
    void placeDocks() override;
    [[nodiscard]] Transport& transport() override { return m_player; }
    [[nodiscard]] QWidget& keyTaker() const override { return *m_side->widget(); }
    [[nodiscard]] bool editsLevel() const override { return false; }

    [[nodiscard]] LabStudio& studio() { return m_studio; }
    [[nodiscard]] LabPlayer& player() { return m_player; }

private:
    void enter() override;
    [[nodiscard]] std::string slimeToShow() const;

    LabStudio m_studio{m_bench.document};
    LabPlayer m_player{m_studio};
    std::string m_lastSlime; ///< The last that was chosen here.

    Dock* m_side;
    Dock* m_trial;
    Dock* m_map;
    Dock* m_sweep;
    Dock* m_sensitivity;
    Dock* m_tune;
    Dock* m_engines;
    Dock* m_response;
};

} // namespace slimewright
