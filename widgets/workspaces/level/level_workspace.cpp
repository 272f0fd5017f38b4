#include "widgets/workspaces/level/level_workspace.h"

#include "widgets/controls/theme/icons.h"
#include "widgets/panels/palette/palette_panel.h"
#include "widgets/panels/view/play_view.h"
#include "widgets/workspaces/level/reach_panel.h"

#include <QMenu>

namespace slimewright {

LevelWorkspace::LevelWorkspace(Workbench& bench)
    : BuildingWorkspace(bench)
    , m_reach(makeReachDock())
    , m_menu(makeMenu())
{
}

QList<Dock*> LevelWorkspace::docks() const
{
    return {m_reach};
}

void LevelWorkspace::placeDocks()
{
    m_bench.window.tabifyDockWidget(m_bench.docks.outliner, m_reach);
}

void LevelWorkspace::layOut()
{
    constexpr int paletteHeight = 240;
    layOutWith(paletteHeight, {m_reach});
}

void LevelWorkspace::enter()
{
    beginBuilding(PlayMode::Level);
}

/// The overlay comes and goes with the dock, unless it was on already.
Dock* LevelWorkspace::makeReachDock()
{
    auto* panel = new ReachPanel(m_bench.document, m_bench.reach, m_bench.play);
    PlayView& view = m_bench.views->level();
    connect(panel, &Panel::seenChanged, &view, [this, &view](bool isSeen) {
        QAction& overlay = view.reachOverlay();
        if (std::exchange(m_isOverlayLent, isSeen && !overlay.isChecked()) || isSeen) {
            overlay.setChecked(isSeen);
        }
    });
    connect(panel, &ReachPanel::framingWanted, m_bench.views, &Views::frameSelection);
    connect(panel, &ReachPanel::done, this, &Workspace::done);
    return new Dock("Reach", panel, &m_bench.window);
}

QMenu* LevelWorkspace::makeMenu() const
{
    auto* menu = new QMenu("&Level", &m_bench.window);
    menu->addMenu("Pl&ace")->addActions(m_bench.palette->placeActions());
    menu->addAction(m_bench.commands.importMeshAction());

    menu->addSeparator();
    menu->addActions(m_bench.tools.actions());

    QList<QAction*> offered = {menu->addSeparator()};
    menu->addActions(m_bench.commands.arranging());
    offered += m_bench.commands.editing() + m_bench.commands.arranging();
    offered += menu->addSeparator();
    menu->addActions(m_bench.commands.special());
    menu->addSeparator();
    menu->addMenu(themedIcon("reach"), "&Proof of Reach")->addActions(m_reach->widget()->actions());
    m_bench.views->setContextActions(offered + m_bench.commands.special());
    return menu;
}

} // namespace slimewright
