#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/workspaces/shapes/breeding_run.h"

class QLabel;

namespace slimewright {

class ProgressLine;
class ShapeGrid;

/// The settings of a breeding run, and its generations as rows of slimes.
class BreedingPanel : public Panel {
public:
    explicit BreedingPanel(BreedingRun& run);

private:
    QLayout* makeSettings();
    void refresh();

    BreedingRun& m_run;
    ShapeGrid* m_grid;
    QLabel* m_fault;
    ProgressLine* m_progress;
};

/// The plot of a breeding run.
class VarietyPanel : public Panel {
public:
    explicit VarietyPanel(BreedingRun& run);
};

} // namespace slimewright
