#include "widgets/panels/graphs/graph_panel.h"

#include "physics/lab/swarm/trace.h"
#include "widgets/controls/plots/trace_plot.h"
#include "widgets/editing/play/play_frames.h"

namespace slimewright {
namespace {

std::optional<Body> bodyOf(const PlayController& play)
{
    return play.session() != nullptr ? play.session()->body() : std::nullopt;
}

} // namespace

GraphPanel::GraphPanel(PlayController& play)
    : m_plot(new TracePlot)
{
    fillWith(m_plot, "Only a slime that is running in a level or a stage has graphs. Turn to one, "
                     "and play it (F5).");
    const auto refresh = [this, &play] { setEmpty(play.tickRate() == 0 || !bodyOf(play)); };
    const auto restart = [this, &play] {
        if (const std::optional<Body> body = bodyOf(play)) {
            m_plot->restart(*body);
        }
    };
    connect(&play, &PlayController::statusChanged, this, refresh);
    connect(&play, &PlayController::restarted, m_plot, restart);
    refresh();
    restart();

    connect(&play, &PlayController::ran, m_plot, [this, &play] {
        if (const std::optional<TraceSample> sample = latestSampleOf(*play.session())) {
            m_plot->append(*sample);
        }
    });
    connect(&play, &PlayController::advanced, m_plot, [this, &play] {
        const bool isAtTheEnd = !play.isPaused() && play.shownTick() == play.latestTick();
        m_plot->setCursorAt(isAtTheEnd ? std::nullopt
                                       : std::optional(secondsOf(play.history().shown())));
    });
    connect(m_plot, &TracePlot::momentPicked, &play, [&play](double seconds) {
        const double latest = std::max(secondsOf(play.history().latest()), 1e-9);
        play.seek(static_cast<int>(std::lround(seconds * play.latestTick() / latest)));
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
