#include "model/project/slimes/ring_slime.h"
#include "tests/benchmarks/showcase_editor.h"
#include "widgets/controls/plots/sweep_plot.h"

#include <benchmark/benchmark.h>

#include <QDockWidget>

namespace slimewright {
namespace {

constexpr int measuredMilliseconds = 4000;

/// Times the gaps between the event loop's turns, which is how long a click might have to wait.
class Pulse {
public:
    Pulse()
    {
        m_timer.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_timer, &QTimer::timeout, [this] {
            m_gaps.push_back(1e-6 * static_cast<double>(m_clock.nsecsElapsed()));
            m_clock.restart();
        });
    }

    void measure(benchmark::State& state, const std::string& name)
    {
        m_gaps.clear();
        m_clock.start();
        m_timer.start(2);
        runFor(measuredMilliseconds);
        m_timer.stop();
        std::ranges::sort(m_gaps);
        state.counters[name + "_p99_ms"] = m_gaps[m_gaps.size() * 99 / 100];
        state.counters[name + "_longest_ms"] = m_gaps.back();
    }

private:
    QTimer m_timer;
    QElapsedTimer m_clock;
    std::vector<double> m_gaps;
};

/// The Lab with its side view playing: with the map done, which is the baseline; with a slider
/// moving 30 times a second; and with a swarm's slow map keeping every core busy.
void labWhileSweeping(benchmark::State& state)
{
    ShowcaseEditor editor;
    editor.window.resize(1366, 738);
    editor.window.workspaces().show("Lab");
    const auto& map =
        *editor.window.findChild<QDockWidget*>("Stability map")->findChild<SweepPlot*>();
    runFor(2000);

    double edits = 0.0;
    double answered = 0.0;
    double damping = RingSprings{}.dampingRatio;
    QTimer slider;
    QObject::connect(&slider, &QTimer::timeout, [&] {
        answered +=
            map.view().sweep->plan().base.slime.ring().springs.dampingRatio == damping ? 1.0 : 0.0;
        edits += 1.0;
        damping += 0.002;
        editor.document.edit("Drag",
                             {SetField{{AssetKind::Slime, "ring"}, "ring.dampingRatio", damping}});
    });

    Pulse pulse;
    while (state.KeepRunning()) {
        pulse.measure(state, "idle");
        slider.start(33);
        pulse.measure(state, "drag");
        slider.stop();
        editor.document.select({AssetKind::Slime, "swarm"});
        runFor(300);
        pulse.measure(state, "swarm");
    }
    state.counters["edits_answered"] = answered / edits;
}

BENCHMARK(labWhileSweeping)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace slimewright
