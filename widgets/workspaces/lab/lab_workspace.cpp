#include "widgets/workspaces/lab/lab_workspace.h"

#include "widgets/workspaces/lab/engines_panel.h"
#include "widgets/workspaces/lab/response_panel.h"
#include "widgets/workspaces/lab/sensitivity_panel.h"
#include "widgets/workspaces/lab/side_panel.h"
#include "widgets/workspaces/lab/sweep_panel.h"
#include "widgets/workspaces/lab/trial_panel.h"
#include "widgets/workspaces/lab/tune_panel.h"

namespace slimewright {

LabWorkspace::LabWorkspace(Workbench& bench)
    : Workspace(bench)
    , m_side(new Dock("Side view", new SidePanel(m_studio, m_player), &bench.window))
    , m_trial(new Dock("Trial", new TrialPanel(m_studio), &bench.window))
    , m_map(
          new Dock("Stability map", new SweepPanel(m_studio, SweepPanel::Kind::Map), &bench.window))
    , m_sweep(new Dock("Sweep", new SweepPanel(m_studio, SweepPanel::Kind::Curve), &bench.window))
    , m_sensitivity(new Dock("Sensitivity", new SensitivityPanel(m_studio), &bench.window))
    , m_tune(new Dock("Tune by feel", new TunePanel(m_studio, bench.goals), &bench.window))
    , m_engines(new Dock("Other engines", new EnginesPanel(m_studio), &bench.window))
    , m_response(new Dock("Response", new ResponsePanel(m_studio, m_player), &bench.window))
{
    connect(&bench.document, &Document::selectionChanged, this, [this] {
        if (isCurrent()) {
            m_lastSlime = m_bench.document.current(AssetKind::Slime);
        }
    });
}

QList<Dock*> LabWorkspace::docks() const
{
    return {m_side, m_trial, m_map, m_sweep, m_sensitivity, m_tune, m_engines, m_response};
}

void LabWorkspace::placeDocks()
{
    QMainWindow& window = m_bench.window;
    window.splitDockWidget(m_bench.docks.palette, m_side, Qt::Vertical);
    window.splitDockWidget(m_side, m_trial, Qt::Vertical);
    window.splitDockWidget(m_bench.docks.viewport, m_map, Qt::Vertical);
    window.splitDockWidget(m_map, m_response, Qt::Vertical);
    for (Dock* dock : {m_sweep, m_sensitivity, m_tune, m_engines}) {
        window.tabifyDockWidget(m_map, dock);
    }
}

void LabWorkspace::layOut()
{
    const int width = m_bench.window.width() - inspectorWidth;
    const int sideWidth = width * 37 / 100;
    const int height = dockHeight();

    showDocks(docks() << m_bench.docks.inspector);
    m_map->raise();
    setWidths({m_side, m_map, m_bench.docks.inspector},
              {sideWidth, width - sideWidth, inspectorWidth});
    setHeights({m_side, m_trial}, {height * 52 / 100, height * 48 / 100});
    setHeights({m_map, m_response}, {height * 70 / 100, height * 30 / 100});
}

void LabWorkspace::enter()
{
    leaveDungeon();
    m_bench.document.select({AssetKind::Slime, slimeToShow()});
}

/// A ring that is current, or else the slime that was here last. At first it is a ring if there is
/// one, since its map is the quicker and it can be seen nowhere else.
std::string LabWorkspace::slimeToShow() const
{
    const Document& document = m_bench.document;
    std::string current = document.current(AssetKind::Slime);
    const std::vector<std::string> rings = slimeKeys(document.project(), Body::Ring);
    if (current != document.currentSwarmKey()) {
        return current;
    }
    const auto last = document.project().slimes.find(m_lastSlime);
    if (last != document.project().slimes.end() && last->second.kind() != Body::Swarm) {
        return m_lastSlime;
    }
    return m_lastSlime.empty() && !rings.empty() ? rings.front() : current;
}

} // namespace slimewright
