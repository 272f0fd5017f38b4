#pragma once

#include "widgets/workspaces/building_workspace.h"

namespace slimewright {

/// For building 3D levels, and seeing what the slime can reach in them.
class LevelWorkspace final : public BuildingWorkspace {
public:
    explicit LevelWorkspace(Workbench& bench);

    void layOut() override;
    [[nodiscard]] QString manualPage() const override { return "levels"; }
    [[nodiscard]] QList<Dock*> docks() const override;
    void placeDocks() override;
    [[nodiscard]] QMenu* menu() const override { return m_menu; }

private:
    void enter() override;
    [[nodiscard]] Dock* makeReachDock();
    [[nodiscard]] QMenu* makeMenu() const;

    Dock* m_reach;
    QMenu* m_menu;
    bool m_isOverlayLent =
        false; ///< The Reach dock turned the overlay on, and so will turn it off.
};

} // namespace slimewright
