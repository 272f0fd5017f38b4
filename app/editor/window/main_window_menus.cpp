#include "app/editor/window/dock.h"
#include "app/editor/window/file_menu.h"
#include "app/editor/window/main_window.h"
#include "app/editor/window/play_menu.h"
#include "app/editor/window/theme_menu.h"
#include "widgets/controls/basic/actions.h"
#include "widgets/controls/theme/icons.h"
#include "widgets/panels/inspector/inspector.h"
#include "widgets/panels/outliner/outliner_panel.h"
#include "widgets/panels/outliner/project_panel.h"
#include "widgets/panels/palette/palette_panel.h"
#include "widgets/panels/view/play_view.h"
#include "widgets/workspaces/shapes/gallery_panel.h"

#include <QToolBar>
#include <QToolButton>

namespace slimewright {

// The menus that gather the commands of several docks, and the toolbar.

QMenu* MainWindow::makeEditMenu()
{
    QAction* undo = m_document.history().createUndoAction(this);
    undo->setIcon(themedIcon("undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = m_document.history().createRedoAction(this);
    redo->setIcon(themedIcon("redo"));
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    m_undoAndRedo = {undo, redo};

    auto* menu = new QMenu("&Edit", this);
    menu->addActions(m_undoAndRedo);
    menu->addSeparator();
    menu->addActions(m_commands.editing());
    addCommand(*menu, "rename", "&Rename", QKeySequence("F2"), [this] {
        if (m_shapes.hasSelection()) {
            m_shapes.gallery().renameCurrent();
        } else if (m_dungeons.hasSelection()) {
            m_dungeons.commands().rename();
        } else if (m_document.selectedObjects().empty()) {
            m_project->renameSelection();
        } else {
            m_outliner->renameSelection();
        }
    });
    menu->addActions(m_project->actions());
    menu->addSeparator();
    menu->addAction(themedIcon("search"), "&Find a Parameter", QKeySequence::Find, m_inspector,
                    &Inspector::focusSearch);
    return menu;
}

QMenu* MainWindow::makeLevelMenu()
{
    auto* menu = new QMenu("&Level", this);
    menu->addMenu("Pl&ace")->addActions(m_palette->placeActions());
    menu->addAction(m_commands.importMeshAction());

    menu->addSeparator();
    menu->addActions(m_tools.actions());

    QList<QAction*> offered = {menu->addSeparator()};
    menu->addActions(m_commands.arranging());
    offered += m_commands.editing() + m_commands.arranging();
    offered += menu->addSeparator();
    menu->addActions(m_commands.special());
    menu->addSeparator();
    menu->addMenu(themedIcon("reach"), "&Proof of Reach")
        ->addActions(m_docks.reach->widget()->actions());
    m_views->setContextActions(offered + m_commands.special());
    return menu;
}

QMenu* MainWindow::makeViewMenu()
{
    auto* menu = new QMenu("&View", this);
    menu->addActions(m_workspaces.actions());
    menu->addAction("&Reset This Workspace", &m_workspaces, &Workspaces::resetCurrent);
    QMenu* docks = menu->addMenu("&Docks");
    for (const Dock* dock : m_docks.all()) {
        docks->addAction(dock->toggleViewAction());
    }
    menu->addSeparator();
    menu->addActions(m_views->actions());
    menu->addSeparator();
    menu->addMenu(view().viewMenu());
    menu->addAction(themedIcon("frame"), "&Frame the Selection", QKeySequence("F"), m_views,
                    &Views::frameSelection);
    menu->addSeparator();
    menu->addMenu(makeThemeMenu(this));
    return menu;
}

QMenu* MainWindow::makeTuningMenu()
{
    auto* menu = new QMenu("&Tuning", this);
    menu->addMenu("&Preset")->addActions(m_inspector->presetActions());
    for (const Dock* dock : QList{m_docks.graphs, m_docks.forceCurve} + m_docks.lab.all()) {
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
