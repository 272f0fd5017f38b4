#pragma once

#include "app/editor/window/dungeon_workspace.h"
#include "app/editor/window/shape_workspace.h"
#include "app/editor/window/views.h"
#include "app/editor/window/workspaces.h"
#include "widgets/editing/jobs/goal_watcher.h"
#include "widgets/editing/play/play_session.h"
#include "widgets/editing/tools/level_commands.h"
#include "widgets/workspaces/lab/lab_player.h"

#include <QMainWindow>

namespace slimewright {

class FileMenu;
class Inspector;
class PlayMenu;

class OutlinerPanel;
class PalettePanel;
class ProjectPanel;
class TableCommands;

/// Puts the docks, menus and bars round a document and its session, which must outlive it.
///
/// Giving the window the focus gives the keys to the slime.
class MainWindow : public QMainWindow {
public:
    MainWindow(Document& document, PlaySession& session);
    ~MainWindow() override;

    /// Shows the window where it last was, in that workspace or else in the last one used.
    void present(const QString& workspace = {});

    [[nodiscard]] PlayView& view() const { return m_views->level(); }
    [[nodiscard]] StageViewport& stageView() const { return m_views->stage(); }
    [[nodiscard]] Sessions& sessions() { return m_sessions; }
    [[nodiscard]] DungeonWorkspace& dungeons() { return m_dungeons; }
    [[nodiscard]] LabStudio& lab() { return m_lab; }
    [[nodiscard]] LabPlayer& labPlayer() { return m_labPlayer; }
    [[nodiscard]] const ReachWatcher& reach() const { return m_reach; }
    [[nodiscard]] FileMenu& fileMenu() const { return *m_fileMenu; }
    [[nodiscard]] Workspaces& workspaces() { return m_workspaces; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Docks makeDocks();
    Dock* makeProblemDock();
    Dock* makeReachDock();
    LabDocks makeLabDocks();
    TableCommands* makeTableMenu();
    TableDocks makeTableDocks();
    void connectTables();
    void connectShapes();
    void connectDungeons();
    void handOverControls(PlayMenu& playMenu);
    QMenu* makeEditMenu();
    QMenu* makeLevelMenu();
    QMenu* makeViewMenu();
    QMenu* makeTuningMenu();
    void makeToolBar(PlayMenu& playMenu);
    void makeStatusBar();
    void suitWorkspace();
    void showSlime(const std::string& key);
    [[nodiscard]] std::string slimeForLab() const;
    [[nodiscard]] bool isInLab() const;
    void showTitle();
    void showProblemsIfAny();

    Document& m_document;
    Sessions m_sessions;
    ToolSettings m_tools;
    LevelCommands m_commands;
    LabStudio m_lab{m_document};
    LabPlayer m_labPlayer{m_lab};
    GoalWatcher m_goalWatcher{m_document};
    ReachWatcher m_reach{m_document};
    Views* m_views;
    Inspector* m_inspector;
    ProjectPanel* m_project;
    OutlinerPanel* m_outliner;
    PalettePanel* m_palette;
    TableCommands* m_tableMenu;
    ShapeWorkspace m_shapes;
    DungeonWorkspace m_dungeons;
    Docks m_docks;
    Workspaces m_workspaces;
    FileMenu* m_fileMenu;
    QList<QAction*> m_undoAndRedo;
    bool m_isProblemDockLent = false;
    bool m_isReachOverlayLent = false;
    std::string m_slimeOfLab;    ///< The last that was chosen there.
    std::string m_lastRecording; ///< Until it has been shown.
};

} // namespace slimewright
