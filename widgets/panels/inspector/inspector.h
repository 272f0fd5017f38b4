#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/editing/play/play_controller.h"
#include "widgets/editing/tools/level_commands.h"
#include "widgets/panels/inspector/subject.h"

#include <QTimer>

class QLabel;
class QLineEdit;
class QScrollArea;
class QVBoxLayout;

namespace slimewright {

class FieldSection;
class OwnCells;
class PresetBar;

/// Every field of what is selected, in groups, made from its description. A table's row has its own
/// columns too.
class Inspector : public Panel {
public:
    Inspector(Document& document, PlayController& play, const LevelCommands& commands);

    void focusSearch();

    [[nodiscard]] QList<QAction*> presetActions() const;

private:
    void followSelection();
    void rebuildSoon();
    void dropSections();
    void rebuild();
    FieldSection* makeSection(const std::string& group);
    void refresh();
    void search();
    void reveal(const std::string& key);

    Document& m_document;
    PlayController& m_play;

    Subject m_subject{{Address{}}};
    std::map<std::string, bool> m_isGroupOpen; ///< Those that the user has folded or unfolded.
    std::vector<FieldSection*> m_sections;
    QLabel* m_title;
    QLabel* m_kind;
    PresetBar* m_presets;
    QLineEdit* m_search;
    QLabel* m_nothingFound;
    OwnCells* m_ownCells;
    QScrollArea* m_scroller;
    QVBoxLayout* m_list = nullptr;
    QTimer m_rebuildTimer;
};

} // namespace slimewright
