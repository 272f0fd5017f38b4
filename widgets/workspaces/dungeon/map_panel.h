#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/workspaces/dungeon/dungeon_commands.h"

class QComboBox;
class QLabel;

namespace slimewright {

class MapCanvas;
class StepSlider;
class ValueBox;

/// The map, under the choice of dungeon and seed, and over what the solver says of it.
class MapPanel : public Panel {
public:
    MapPanel(DungeonStudio& studio, DungeonCommands& commands);

private:
    QWidget* makeTools(DungeonCommands& commands);
    void refresh();
    void showStep();
    void showVerdict();
    [[nodiscard]] const Problem* firstError() const;

    DungeonStudio& m_studio;
    QComboBox* m_dungeons;
    ValueBox* m_seed;
    MapCanvas* m_canvas;
    StepSlider* m_slider;
    QLabel* m_verdict;
    Route m_route; ///< The one that the slider is for.
};

} // namespace slimewright
