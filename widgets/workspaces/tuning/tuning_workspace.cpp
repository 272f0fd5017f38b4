#include "widgets/workspaces/tuning/tuning_workspace.h"

namespace slimewright {

TuningWorkspace::TuningWorkspace(Workbench& bench)
    : Workspace(bench)
{
    // Play is for tuning here, whatever was clicked while the level stood still.
    connect(&bench.play, &Transport::statusChanged, this, [this] {
        const bool isRunning = !m_bench.play.isEditing();
        if (!std::exchange(m_wasRunning, isRunning) && isRunning && isCurrent() &&
            m_bench.document.selection().kind == AssetKind::Level) {
            m_bench.document.select({AssetKind::Slime, m_bench.play.slimeKey()});
        }
    });
}

void TuningWorkspace::layOut()
{
    const SharedDocks& shared = m_bench.docks;
    const int width = m_bench.window.width() - inspectorWidth;
    const int curveWidth = width * 33 / 100;
    const int height = m_bench.window.height();
    const int plotHeight = height * 32 / 100;

    showDocks({shared.viewport, shared.inspector, shared.graphs, shared.forceCurve});
    setWidths({shared.graphs, shared.forceCurve}, {width - curveWidth, curveWidth});
    setWidths({shared.viewport, shared.inspector}, {width, inspectorWidth});
    setHeights({shared.viewport, shared.graphs}, {height - plotHeight, plotHeight});
}

void TuningWorkspace::enter()
{
    leaveDungeon();
    nameSwarmInPlay();
    m_bench.document.select({AssetKind::Slime, m_bench.play.slimeKey()});
}

} // namespace slimewright
