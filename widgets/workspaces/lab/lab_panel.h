#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/workspaces/lab/lab_studio.h"

namespace slimewright {

/// A dock of the lab. It does no work while it is out of sight.
class LabPanel : public Panel {
protected:
    explicit LabPanel(LabStudio& lab);

    /// Makes the widget the panel's contents, with a word of advice in its place if there is no
    /// slime.
    void fillWithContents(QWidget* contents);

    /// The same, inside a scroll area.
    void fillWithScrolling(QWidget* contents);

    /// Called as it comes into sight, and after every change while it is.
    virtual void follow(const TrialSetup& setup) = 0;

    /// Called as it goes out of sight, or the last slime goes.
    virtual void rest() {}

    /// Calls one of those two.
    void refresh();

    LabStudio& m_lab;
};

} // namespace slimewright
