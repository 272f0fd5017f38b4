#pragma once

#include "widgets/controls/panel.h"
#include "widgets/dungeon/dungeon_studio.h"

namespace slimewright {

/// The plots over thousands of seeds.
class SurveyPanel : public Panel {
public:
    explicit SurveyPanel(DungeonStudio& studio);
};

} // namespace slimewright
