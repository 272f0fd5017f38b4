#pragma once

#include "widgets/workspaces/dungeon/dungeon_commands.h"
#include "widgets/workspaces/workspace.h"

namespace slimewright {

/// For generating, editing and playing dungeons and their puzzles.
class DungeonWorkspace final : public Workspace {
public:
    explicit DungeonWorkspace(Workbench& bench);

    void layOut() override;
    [[nodiscard]] QString manualPage() const override { return "dungeons"; }
    [[nodiscard]] QList<Dock*> docks() const override;
    void placeDocks() override;
    [[nodiscard]] QMenu* menu() const override { return m_commands; }
    [[nodiscard]] bool editsLevel() const override { return false; }
    void duplicateSelection() override;
    void removeSelection() override;
    void renameSelection() override;
    [[nodiscard]] bool isHomeOf(const Address& address) const override;

    [[nodiscard]] DungeonStudio& studio() { return m_studio; }

private:
    void enter() override;
    void leave() override;
    [[nodiscard]] Dock* makeTableDock(const QString& title, TableKind kind) const;
    [[nodiscard]] bool hasSelection() const;
    void followUse();
    void followPlay();
    void selectSubjectOf(const QDockWidget* dock);
    void selectSubjectInFront();
    void revealSelection() const;

    DungeonStudio m_studio{m_bench.document, m_bench.play};
    DungeonCommands* m_commands;
    bool m_wasPlaying = false;

    Dock* m_seeds;
    Dock* m_puzzles;
    Dock* m_survey;
    Dock* m_map;
    Dock* m_puzzle;
    Dock* m_chasers;
    Dock* m_powerUps;
};

} // namespace slimewright
