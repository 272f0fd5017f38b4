#include "widgets/workspaces/building_workspace.h"

namespace slimewright {

void BuildingWorkspace::layOutWith(int paletteHeight, const QList<Dock*>& beside) const
{
    constexpr int paletteWidth = 262;
    constexpr int problemsHeight = 132;
    const SharedDocks& shared = m_bench.docks;
    QMainWindow& window = m_bench.window;

    showDocks(QList{shared.palette, shared.outliner, shared.viewport, shared.inspector,
                    shared.project, shared.problems} +
              beside);
    window.tabifyDockWidget(shared.outliner, shared.project);
    shared.outliner->raise();
    setWidths({shared.palette, shared.viewport, shared.inspector},
              {paletteWidth, window.width() - paletteWidth - inspectorWidth, inspectorWidth});
    setHeights({shared.palette, shared.outliner}, {paletteHeight, dockHeight() - paletteHeight});
    setHeights({shared.viewport, shared.problems},
               {window.height() - problemsHeight, problemsHeight});
}

void BuildingWorkspace::beginBuilding(PlayMode mode)
{
    m_bench.turnTo(mode);
    nameSwarmInPlay();
    m_bench.play.turnToEditing();

    // A row may be about to be placed in a level, but a whole table is of no use.
    const Address& selection = m_bench.document.selection();
    const bool isIdleTable = selection.kind == AssetKind::Table &&
                             (selection.object.empty() || m_bench.play.mode() == PlayMode::Stage);
    if (isSelectionForeign() || isIdleTable) {
        m_bench.document.selectObjects({});
    }
}

} // namespace slimewright
