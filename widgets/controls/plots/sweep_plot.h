#pragma once

#include "physics/lab/sweep/margin.h"
#include "physics/lab/sweep/sweep.h"
#include "widgets/controls/plots/plot.h"

#include <memory>

class QCPAxis;

namespace slimewright {

/// What a plot of a sweep shows.
struct SweepView {
    std::shared_ptr<const Sweep> sweep;  ///< It may be only partly done.
    std::shared_ptr<const Sweep> pinned; ///< The same axes for the pinned tuning, or null.
    std::string_view metric;             ///< For a map, empty means the verdict.
    std::optional<TrialSetup> tuning;    ///< To be marked.
    std::optional<TrialSetup> pinnedTuning;
    std::optional<TrialSetup> playing; ///< The cell that was picked.
    std::optional<Margin> margin;      ///< The tuning's, once it has been measured.
};

/// What a map and a curve share: a cell is read by hovering, picked by a click, and adopted by a
/// double click. Under the plot it says what made the sweep.
class SweepPlot : public Plot {
    Q_OBJECT

public:
    SweepPlot();

    void showView(SweepView view);

    [[nodiscard]] const SweepView& view() const { return m_view; }
    [[nodiscard]] std::string csv() const override;

    /// Where that point is drawn.
    [[nodiscard]] QPointF placeOf(double x, double y) const;

    /// The words above the plot: the cell under the pointer, or else the tuning's margin.
    [[nodiscard]] QString readout() const;

signals:
    void cellPicked(std::size_t cell);
    void cellAdopted(std::size_t cell);

protected:
    /// Sets the axis's range so that the steps at its ends have whole cells, and titles it.
    static void fit(QCPAxis& plotAxis, const Axis& axis);

    /// Sets the margins, with so many pixels to spare on the right.
    void leaveRoom(int onTheRight);

    [[nodiscard]] std::optional<std::size_t> cellUnderPointer() const;

    /// The strip above the plot, for the key.
    [[nodiscard]] QRect keyRect() const;

    /// Says what the mouse does, if the key has left room.
    void paintHint(QPainter& painter, int widthOfKey) const;

    SweepView m_view;

private:
    [[nodiscard]] QString subject() const override;
    void paintCaptions(QPainter& painter) const;
    [[nodiscard]] QString wordsForCell(std::size_t cell) const;

    std::optional<QPointF> m_pointer;
};

} // namespace slimewright
