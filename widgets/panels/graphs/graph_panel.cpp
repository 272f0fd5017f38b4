#include "widgets/panels/graphs/graph_panel.h"

#include "widgets/controls/plots/trace_plot.h"

namespace slimewright {

GraphPanel::GraphPanel(Sessions& sessions)
    : m_plot(new TracePlot)
{
    fillWith(m_plot, "Only a slime that is running in a level or a stage has graphs. Turn to one, "
                     "and play it (F5).");
    const auto refresh = [this, &sessions] {
        setEmpty(sessions.isInDungeon() || sessions.current().tickRate() == 0);
    };
    connect(&sessions, &Sessions::statusChanged, this, refresh);
    refresh();
    m_plot->restart(sessions.current().body());

    connect(&sessions, &Sessions::restarted, m_plot,
            [this, &sessions] { m_plot->restart(sessions.current().body()); });
    connect(&sessions, &Sessions::ran, m_plot, [this, &sessions] {
        m_plot->append(sessions.current().sampleAt(sessions.current().latestTick()));
    });
    connect(&sessions, &Sessions::advanced, m_plot, [this, &sessions] {
        const Playable& session = sessions.current();
        const bool isAtTheEnd = !session.isPaused() && session.shownTick() == session.latestTick();
        m_plot->setCursorAt(isAtTheEnd
                                ? std::nullopt
                                : std::optional(session.sampleAt(session.shownTick()).seconds));
    });
    connect(m_plot, &TracePlot::momentPicked, &sessions, [&sessions](double seconds) {
        Playable& session = sessions.current();
        const double latest = std::max(session.sampleAt(session.latestTick()).seconds, 1e-9);
        session.seek(static_cast<int>(std::lround(seconds * session.latestTick() / latest)));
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
