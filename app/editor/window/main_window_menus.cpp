#include "app/editor/window/file_menu.h"
#include "app/editor/window/help_menu.h"
#include "app/editor/window/main_window.h"
#include "app/editor/window/play_menu.h"
#include "app/editor/window/theme_menu.h"
#include "widgets/controls/basic/actions.h"
#include "widgets/controls/basic/dock.h"
#include "widgets/controls/theme/icons.h"
#include "widgets/panels/inspector/inspector.h"
#include "widgets/panels/outliner/outliner_panel.h"
#include "widgets/panels/outliner/project_panel.h"
#include "widgets/panels/view/play_view.h"
#include "widgets/workspaces/lab/lab_workspace.h"
#include "widgets/workspaces/shapes/gallery_panel.h"

#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace slimewright {

// The menus that gather the commands of several docks, and the toolbar.

void MainWindow::makeMenus()
{
    menuBar()->addMenu(m_fileMenu);
    menuBar()->addMenu(makeEditMenu());
    for (const std::unique_ptr<Workspace>& workspace : m_workspaces.all()) {
        if (QMenu* own = workspace->menu()) {
            menuBar()->addMenu(own);
        }
    }
    PlayMenu* playMenu = makePlayMenu();
    for (QMenu* menu : std::initializer_list<QMenu*>{makeViewMenu(), playMenu, makeTuningMenu(),
                                                     makeHelpMenu(*this, m_workspaces)}) {
        menuBar()->addMenu(menu);
    }
    makeToolBar(*playMenu);
}

QMenu* MainWindow::makeEditMenu()
{
    QAction* undo = m_document.history().createUndoAction(this);
    undo->setIcon(themedIcon("undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = m_document.history().createRedoAction(this);
    redo->setIcon(themedIcon("redo"));
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    m_undoAndRedo = {undo, redo};

    // An undo would end the recording, and storing that would drop all that could be redone.
    connect(&m_bench.play, &PlayController::statusChanged, this, [this, undo, redo] {
        const bool isFree = !m_bench.play.recorder().isRecording();
        undo->setEnabled(isFree && m_document.history().canUndo());
        redo->setEnabled(isFree && m_document.history().canRedo());
    });

    auto* menu = new QMenu("&Edit", this);
    menu->addActions(m_undoAndRedo);
    menu->addSeparator();
    menu->addActions(m_bench.commands.editing());
    addCommand(*menu, "rename", "&Rename", QKeySequence("F2"), [this] {
        if (m_document.selectedObjects().empty()) {
            m_workspaces.current().renameSelection();
        } else {
            m_bench.outliner->renameSelection();
        }
    });
    menu->addActions(m_bench.project->actions());
    menu->addSeparator();
    menu->addAction(themedIcon("search"), "&Find a Parameter", QKeySequence::Find,
                    m_bench.inspector, &Inspector::focusSearch);
    return menu;
}

QMenu* MainWindow::makeViewMenu()
{
    auto* menu = new QMenu("&View", this);
    menu->addActions(m_workspaces.actions());
    menu->addAction("&Reset This Workspace", &m_workspaces, &Workspaces::resetCurrent);
    QMenu* docks = menu->addMenu("&Docks");
    for (const Dock* dock : m_workspaces.docks()) {
        docks->addAction(dock->toggleViewAction());
    }
    menu->addSeparator();
    menu->addActions(m_bench.views->actions());
    menu->addSeparator();
    menu->addMenu(view().viewMenu());
    menu->addAction(themedIcon("frame"), "&Frame the Selection", QKeySequence("F"), m_bench.views,
                    &Views::frameSelection);
    menu->addSeparator();
    menu->addMenu(makeThemeMenu(this));
    return menu;
}

PlayMenu* MainWindow::makePlayMenu()
{
    auto* menu =
        new PlayMenu(m_document, m_bench.play, m_workspaces.get<LabWorkspace>().studio(), this);
    menu->onSlimeChosen = [this](const std::string& key) { showSlime(key); };
    connect(&m_workspaces, &Workspaces::switched, menu,
            [this, menu] { menu->drive(m_workspaces.current().transport()); });
    menu->addSeparator();
    addCommand(*menu, "start", "Play from &Here", QKeySequence("Shift+F5"),
               [this] { m_bench.views->playFromHere(); });
    menu->addActions(m_bench.docks.timeline->widget()->actions());
    return menu;
}

QMenu* MainWindow::makeTuningMenu()
{
    auto* menu = new QMenu("&Tuning", this);
    menu->addMenu("&Preset")->addActions(m_bench.inspector->presetActions());
    for (const Dock* dock : QList{m_bench.docks.graphs, m_bench.docks.forceCurve} +
                                m_workspaces.get<LabWorkspace>().docks()) {
        menu->addSeparator();
        menu->addActions(dock->widget()->actions());
    }
    return menu;
}

void MainWindow::makeToolBar(PlayMenu& playMenu)
{
    QToolBar* bar = addToolBar("Tools");
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    const auto addNamed = [bar](QAction* action) {
        bar->addAction(action);
        auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    };

    for (QAction* action : m_workspaces.actions()) {
        addNamed(action);
    }
    bar->addSeparator();
    playMenu.addTo(*bar);

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addActions(m_undoAndRedo);
    bar->addSeparator();
    addNamed(m_fileMenu->saveAction());
    addNamed(m_fileMenu->exportAction());
}

/// In a narrow window the workspaces give up their icons, so that Export stays in sight.
void MainWindow::resizeEvent(QResizeEvent* event)
{
    constexpr int roomForIcons = 1560;
    QMainWindow::resizeEvent(event);
    const auto* bar = findChild<QToolBar*>("tools");
    for (QAction* action : m_workspaces.actions()) {
        qobject_cast<QToolButton*>(bar->widgetForAction(action))
            ->setToolButtonStyle(width() < roomForIcons ? Qt::ToolButtonTextOnly
                                                        : Qt::ToolButtonTextBesideIcon);
    }
}

} // namespace slimewright
