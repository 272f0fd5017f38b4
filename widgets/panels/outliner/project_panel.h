#pragma once

#include "widgets/controls/basic/panel.h"
#include "widgets/editing/play/sessions.h"
#include "widgets/editing/tools/level_commands.h"

namespace slimewright {

class AssetTree;

/// The project's assets, to choose, add, copy, rename and delete.
class ProjectPanel : public Panel {
public:
    ProjectPanel(Document& document, Sessions& sessions, const LevelCommands& commands);

    void renameSelection();

private:
    QAction* makeAddMenu();
    void perform(const QString& verb, const Result<Edit>& edit);
    void playIfPlayable(const Address& address);

    Document& m_document;
    Sessions& m_sessions;
    AssetTree* m_tree;
};

} // namespace slimewright
