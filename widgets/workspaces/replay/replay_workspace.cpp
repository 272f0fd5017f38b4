#include "widgets/workspaces/replay/replay_workspace.h"

#include "widgets/panels/outliner/project_panel.h"

namespace slimewright {

ReplayWorkspace::ReplayWorkspace(Workbench& bench)
    : Workspace(bench)
{
    connect(&bench.play.recorder(), &Recorder::stored, this, [this](const QString& name) {
        m_lastRecording = name.toStdString();
        emit done(QString("Stored as the replay \"%1\". Ctrl+3 shows it.").arg(name));
    });
}

void ReplayWorkspace::layOut()
{
    constexpr int timelineHeight = 95;
    const SharedDocks& shared = m_bench.docks;
    const int height = m_bench.window.height();
    const int plotHeight = height * 29 / 100;

    showDocks({shared.viewport, shared.inspector, shared.project, shared.timeline, shared.graphs});
    setWidths({shared.viewport, shared.inspector},
              {m_bench.window.width() - inspectorWidth, inspectorWidth});
    setHeights({shared.viewport, shared.timeline, shared.graphs},
               {dockHeight() - timelineHeight - plotHeight, timelineHeight, plotHeight});
    setHeights({shared.inspector, shared.project}, {height * 55 / 100, height * 45 / 100});
}

void ReplayWorkspace::duplicateSelection()
{
    m_bench.project->duplicateSelection();
}

void ReplayWorkspace::removeSelection()
{
    m_bench.project->removeSelection();
}

void ReplayWorkspace::enter()
{
    Document& document = m_bench.document;
    m_bench.turnTo(m_bench.play.mode());
    nameSwarmInPlay();
    if (document.project().replays.contains(m_lastRecording)) {
        m_bench.play.play({PlaySource::Kind::Replay, std::exchange(m_lastRecording, {})});
    } else if (document.selection().kind == AssetKind::Shape) {
        document.select({AssetKind::Slime, m_bench.play.slimeKey()});
    }
}

} // namespace slimewright
