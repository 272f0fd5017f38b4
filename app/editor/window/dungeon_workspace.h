#pragma once

#include "app/editor/window/workspaces.h"
#include "widgets/editing/play/sessions.h"
#include "widgets/workspaces/dungeon/dungeon_commands.h"

namespace slimewright {

class TableCommands;

/// Makes the docks and the menu of the Dungeon workspace, and keeps those docks in step.
class DungeonWorkspace : public QObject {
public:
    /// The window owns the docks, and must delete them before this goes.
    DungeonWorkspace(Document& document, Sessions& sessions, TableCommands& tableCommands,
                     QMainWindow& window);

    [[nodiscard]] const DungeonDocks& docks() const { return m_docks; }
    [[nodiscard]] DungeonStudio& studio() { return m_studio; }
    [[nodiscard]] DungeonCommands& commands() const { return *m_commands; }

    [[nodiscard]] bool isOnShow() const;

    /// Whether the address is of something that these docks edit.
    [[nodiscard]] static bool isFor(const Address& address);

    /// Whether the Edit menu's commands are meant for a dungeon, a part of one, or a puzzle.
    [[nodiscard]] bool hasSelection() const;

    /// Selects what the dock in front is for, so that the Inspector shows it.
    void selectSubject();

    /// Brings the docks for the selection to the front.
    void revealSelection() const;

    /// The viewport comes to the front as play begins, and the map as it stops.
    void takeTurnsWith(Dock& viewport);

private:
    Sessions& m_sessions;
    DungeonStudio m_studio;
    DungeonCommands* m_commands;
    DungeonDocks m_docks;
    bool m_wasPlaying = false;
};

} // namespace slimewright
