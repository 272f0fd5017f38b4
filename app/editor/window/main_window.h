#pragma once

#include "widgets/workspaces/workspaces.h"

#include <QMainWindow>

namespace slimewright {

class FileMenu;
class PlayMenu;

/// Puts the workspaces, menus and bars around a document and what plays it. Both must outlive it.
///
/// Giving the window the focus gives the keys to the current workspace, and so to the slime.
class MainWindow : public QMainWindow {
public:
    MainWindow(Document& document, PlayController& play);
    ~MainWindow() override;

    /// Shows the window where it last was, in that workspace or else in the last one used.
    void present(const QString& workspace = {});

    [[nodiscard]] PlayView& view() const { return m_bench.views->level(); }
    [[nodiscard]] StageViewport& stageView() const { return m_bench.views->stage(); }
    [[nodiscard]] const ReachWatcher& reach() const { return m_bench.reach; }
    [[nodiscard]] FileMenu& fileMenu() const { return *m_fileMenu; }
    [[nodiscard]] Workspaces& workspaces() { return m_workspaces; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    // main_window_menus.cpp
    void makeMenus();
    QMenu* makeEditMenu();
    QMenu* makeViewMenu();
    PlayMenu* makePlayMenu();
    QMenu* makeTuningMenu();
    void makeToolBar(PlayMenu& playMenu);

    void makeStatusBar();
    void connectShapes();
    void showSlime(const std::string& key);
    void showTitle();
    void showProblemsIfAny();

    Document& m_document;
    Workbench m_bench;
    Workspaces m_workspaces{m_bench};
    FileMenu* m_fileMenu;

    QList<QAction*> m_undoAndRedo;
    bool m_isProblemDockLent = false;
};

} // namespace slimewright
