#include "widgets/tuning/graph_panel.h"

#include "widgets/plots/trace_plot.h"

namespace slimewright {

GraphPanel::GraphPanel(PlaySession& session)
    : m_plot(new TracePlot)
{
    fillWith(m_plot);
    connect(&session, &PlaySession::restarted, m_plot, &TracePlot::restart);
    connect(&session, &PlaySession::ran, m_plot, [this, &session] {
        m_plot->append(sampleOf(session.latestFrame(), session.simulation()->slime().spheres));
    });

    connect(&session, &PlaySession::advanced, m_plot, [this, &session] {
        const bool isAtTheEnd =
            !session.isPaused() && session.frame().tick == session.latestFrame().tick;
        m_plot->setCursorAt(isAtTheEnd ? std::nullopt : std::optional(session.frame().seconds));
    });
    connect(m_plot, &TracePlot::momentPicked, &session, [&session](double seconds) {
        const Frame& latest = session.latestFrame();
        session.seek(
            static_cast<int>(std::lround(seconds * latest.tick / std::max(latest.seconds, 1e-9))));
    });

    QAction* pause = addTool("pause", "Pause the Graphs", QKeySequence("G"));
    pause->setCheckable(true);
    connect(pause, &QAction::toggled, m_plot, &TracePlot::setPaused);
    connect(m_plot, &TracePlot::pausedChanged, pause, &QAction::setChecked);

    constexpr double zoomStep = 1.5;
    connect(addTool("zoom_in", "Zoom In on Time", QKeySequence("]")), &QAction::triggered, this,
            [this] { m_plot->zoom(1.0 / zoomStep); });
    connect(addTool("zoom_out", "Zoom Out on Time", QKeySequence("[")), &QAction::triggered, this,
            [this] { m_plot->zoom(zoomStep); });

    QAction* magnify = addTool("magnify", "Fit the Axes to the Values");
    magnify->setCheckable(true);
    connect(magnify, &QAction::toggled, m_plot, &TracePlot::setMagnified);

    addAction(m_plot->makeExportAction("the Graphs", "graphs"));
}

} // namespace slimewright
