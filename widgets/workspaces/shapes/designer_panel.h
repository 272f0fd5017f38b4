#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/workspaces/shapes/shape_commands.h"

class QLabel;
class QToolBar;

namespace slimewright {

class ShapeCanvas;

/// The canvas, with its tools, its colours and, for a combo, the button that keeps it.
class DesignerPanel : public Panel {
public:
    DesignerPanel(ShapeStudio& studio, ShapeCommands& commands);

private:
    QToolBar* makeTools(ShapeCommands& commands);
    QWidget* makeComboBar(ShapeCommands& commands);

    void fillOnionMenu();
    void loadPicture(const QString& file);
    void refresh();

    ShapeStudio& m_studio;
    ShapeCanvas* m_canvas;
    QMenu* m_onionMenu;
    QLabel* m_comboText;
};

} // namespace slimewright
