#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/editing/tools/level_commands.h"

namespace slimewright {

class ObjectTree;

/// The current level's objects, with a search.
class OutlinerPanel : public Panel {
public:
    OutlinerPanel(Document& document, const LevelCommands& commands);

    void renameSelection();

private:
    ObjectTree* m_tree;
};

} // namespace slimewright
