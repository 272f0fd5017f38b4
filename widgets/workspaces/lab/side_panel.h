#pragma once

#include "widgets/workspaces/lab/lab_panel.h"
#include "widgets/workspaces/lab/lab_player.h"

class QCheckBox;

namespace slimewright {

class SidePane;

/// The trial as it plays, beside the pinned tuning's ghost, over a switch for each of a ring's
/// cures.
class SidePanel : public LabPanel {
public:
    SidePanel(LabStudio& lab, LabPlayer& player);

private:
    void follow(const TrialSetup& setup) override;
    void rest() override;
    QWidget* makeCures();

    /// `valueFor` gives what the key is set to as the switch goes on or off.
    QCheckBox* makeSwitch(const std::string& key, const std::function<Value(bool)>& valueFor);

    LabPlayer& m_player;
    SidePane* m_current;
    SidePane* m_pinned;
    QAction* m_inside;
    QAction* m_pin;
    std::map<std::string, QCheckBox*> m_switches;
    QWidget* m_cures;
    double m_areaFrequency = 5.0; ///< Hz. What the switch gives: the last in use.
};

} // namespace slimewright
