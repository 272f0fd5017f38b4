#pragma once

#include "model/shape/in_betweens.h"
#include "widgets/controls/basic/panel.h"
#include "widgets/workspaces/shapes/shape_commands.h"

class QComboBox;
class QLabel;
class QSlider;

namespace slimewright {

class ShapeGrid;

/// Two parents, a strip of in-betweens for each method, and the morph along one of those.
class CombinePanel : public Panel {
public:
    CombinePanel(ShapeStudio& studio, ShapeCommands& commands);

private:
    class Preview;

    QLayout* makeTop();
    void makeStrips();
    void makeActions(ShapeCommands& commands);
    void chooseParents(std::size_t changed);
    void refresh();
    void refreshParents();
    void showMix(MixMethod method, double mix);
    void advanceMorph(double step);
    void copyToDesigner(MixMethod method, double mix);

    ShapeStudio& m_studio;
    ShapeCommands& m_commands;
    std::string m_shownCombo; ///< The authored one, while the preview has it in place of a mix.
    std::array<QComboBox*, 2> m_parents{};
    QLabel* m_state;
    Preview* m_preview;
    QSlider* m_scrubber;
    ShapeGrid* m_strips = nullptr;
    QAction* m_morph = nullptr;

    std::vector<ShapeDesign> m_shownParents;
    std::uint64_t m_litter = 0;
    std::optional<InBetweens> m_way;
    std::vector<ShapeLook> m_stops; ///< A strip after another, each with the parents at its ends.
    MixMethod m_method = MixMethod::Genes;
    double m_mix = 0.5;
    double m_morphAngle = 0.0;
};

} // namespace slimewright
