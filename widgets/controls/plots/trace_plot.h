#pragma once

#include "widgets/controls/plots/plot.h"
#include "widgets/controls/plots/trace_history.h"

#include <optional>

class QCPGraph;

namespace slimewright {

/// A graph of each of the slime's measures against time, over bands that show the state.
///
/// It scrolls with the samples until it is paused. The wheel zooms, a drag pauses and pans, a
/// double click goes back to the usual view, and the values under the pointer are shown.
class TracePlot : public Plot {
    Q_OBJECT

public:
    TracePlot();

    void append(const TraceSample& sample);

    /// Begins a new run, and shows it even if the graphs were paused.
    void restart(Body body = Body::Swarm);

    void setPaused(bool isPaused);
    [[nodiscard]] bool isPaused() const { return m_held.has_value(); }

    /// Marks the moment that the game is showing, in seconds, and keeps it in view.
    void setCursorAt(std::optional<double> seconds);

    /// Fits each vertical axis to the values in view, where otherwise it begins at zero.
    void setMagnified(bool isMagnified);

    /// Scales the time in view. Paused graphs zoom about that time, or else about their middle.
    void zoom(double factor, std::optional<double> aboutSeconds = {});
    void resetView();

    /// In seconds.
    [[nodiscard]] double viewEnd() const;
    [[nodiscard]] double viewLength() const { return m_viewLength; }

    /// What is on show, in view or not.
    [[nodiscard]] const TraceHistory& history() const { return m_held ? *m_held : m_live; }

    /// The sample whose values are written above the graphs: that under the pointer, at the cursor,
    /// or the last in view. Null if there is none.
    [[nodiscard]] const TraceSample* readout() const;

    [[nodiscard]] std::string csv() const override { return csvOf(history().samples(), m_body); }

signals:
    void pausedChanged(bool isPaused);

    /// By a click.
    void momentPicked(double seconds);

private:
    static constexpr double usualViewLength = 8.0; ///< s

    void prepare() override;
    void arrange();
    void showSamples(std::size_t measure, std::span<const TraceSample> samples);
    void paintBands(QPainter& painter) const;
    void paintReadout(QPainter& painter) const;
    void followPointer(const QMouseEvent& event);
    void panTo(double end);
    [[nodiscard]] std::optional<double> secondsUnderPointer() const;

    std::vector<QCPGraph*> m_graphs; ///< One for each measure.
    Body m_body = Body::Swarm;
    TraceHistory m_live;
    std::optional<TraceHistory> m_held;
    double m_heldEnd = 0.0;
    double m_viewLength = usualViewLength;
    std::optional<QPointF> m_pointer;
    std::optional<double> m_cursor;
    double m_cursorViewEnd = 0.0;
    QPoint m_pressPlace;
    int m_columns = 0;
    bool m_isMagnified = false;
};

} // namespace slimewright
