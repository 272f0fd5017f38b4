#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/editing/play/play_controller.h"
#include "widgets/editing/tools/tool_settings.h"

namespace slimewright {

/// What can be placed: each kind of object, and the project's meshes and prefabs. An item is
/// dragged into the viewport, or is clicked and then placed by a click there.
class PalettePanel : public Panel {
public:
    PalettePanel(Document& document, PlayController& play, ToolSettings& tools);

    /// One for each kind of object, for a menu. Those that the current level cannot have are
    /// hidden.
    [[nodiscard]] const QList<QAction*>& placeActions() const { return m_placeActions; }

private:
    class List;

    void addPlaceAction(const LevelObject& item);
    void refill();
    void listItems();
    void arm(const LevelObject& item);

    Document& m_document;
    PlayController& m_play;
    ToolSettings& m_tools;
    List* m_list;
    std::string m_level; ///< What was current when it was last filled.
    QList<QAction*> m_placeActions;
};

} // namespace slimewright
