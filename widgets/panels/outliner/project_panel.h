#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/editing/play/play_controller.h"
#include "widgets/editing/tools/level_commands.h"

namespace slimewright {

class AssetTree;

/// The project's assets, to choose, add, copy, rename and delete.
class ProjectPanel : public Panel {
public:
    ProjectPanel(Document& document, PlayController& play, const LevelCommands& commands);

    /// These act on the selected asset. A level must be chosen in this panel, since it is also
    /// what is selected while none of its objects is.
    void duplicateSelection();
    void removeSelection();
    void renameSelection();

    [[nodiscard]] bool hasKeys() const;

private:
    QAction* makeAddMenu();
    void perform(const QString& verb, const Result<Edit>& edit);
    void playIfPlayable(const Address& address);

    Document& m_document;
    PlayController& m_play;
    AssetTree* m_tree;
};

} // namespace slimewright
