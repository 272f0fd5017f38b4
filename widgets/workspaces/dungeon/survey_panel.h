#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/workspaces/dungeon/dungeon_studio.h"

namespace slimewright {

/// The plots over thousands of seeds.
class SurveyPanel : public Panel {
public:
    explicit SurveyPanel(DungeonStudio& studio);
};

} // namespace slimewright
