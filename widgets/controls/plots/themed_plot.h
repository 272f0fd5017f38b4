#pragma once

#include <qcustomplot.h>

#include <functional>
#include <optional>

namespace slimewright {

/// A QCustomPlot in the editor's theme, which redraws no more often than the eye needs. The
/// header is slow to compile, so only this folder's sources include it.
class ThemedPlot final : public QCustomPlot {
public:
    /// `prepare` brings the plot's contents up to date. It is called before every redraw.
    ThemedPlot(QWidget* owner, std::function<void()> prepare);

    /// For a stream of data: redraws within a fifteenth of a second, if the plot can be seen.
    void redrawSoon();

    /// For the pointer: redraws at the next turn of the event loop.
    void redrawNow();

    /// Adds a drawing of our own, under the grid or over everything.
    void paintBelow(std::function<void(QPainter&)> paint);
    void paintAbove(std::function<void(QPainter&)> paint);

    /// Fills every rectangle of axes with the theme's field colour, under the grid.
    void shadeRects();

    /// Adds a rectangle of axes to the layout, with margins that its owner sets.
    QCPAxisRect* addRect();

    /// Tells where the pointer is along the bottom axis of the rectangle that it is in, or that it
    /// is in none, and redraws.
    void followPointer(const std::function<void(std::optional<double>)>& onMove);

    /// Called as the pointer leaves.
    std::function<void()> onLeave;

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void followTheme();

    QTimer m_redrawTimer;
};

/// Ticks at round numbers, each followed by a unit, so that the axis needs no title.
QSharedPointer<QCPAxisTicker> makeTicker(int count, const QString& unit = {});

/// Ticks at round numbers, or whole ones, and none beyond those ends.
QSharedPointer<QCPAxisTicker> makeTickerWithin(const QCPRange& ends, int count, bool areWhole);

/// The least of 1, 1.5, 2, 3, 4, 6, 8 times a power of ten that is no less than the number. An
/// axis that ends there stays still while its data wavers.
double roundAxisEnd(double number);

/// One line of text, cut short if it doesn't fit.
void paintLine(QPainter& painter, const QRect& rect, Qt::Alignment side, const QColor& colour,
               const QString& text);

/// Such as "Squash (%)".
QString titleOf(std::string_view label, std::string_view unit);

/// A range with a little room round the graphs. Noise in a constant is not blown up to fill it.
QCPRange rangeOfGraphs(std::initializer_list<const QCPGraph*> graphs, double narrowest);

} // namespace slimewright
