#pragma once

#include "physics/lab/film.h"
#include "widgets/controls/plots/plot.h"

#include <memory>

class QCPGraph;

namespace slimewright {

/// A film's three curves against time, with its overshoot and settling time marked. Those of the
/// pinned tuning are dashed. A click or a drag picks a moment.
class ResponsePlot : public Plot {
    Q_OBJECT

public:
    ResponsePlot();

    /// Either may be null.
    void showFilms(std::shared_ptr<const Film> film, std::shared_ptr<const Film> pinned);

    /// Marks the moment that is being played, in s.
    void setCursorAt(std::optional<double> seconds);

    /// The pinned tuning's rows follow the current one's, and a first column tells them apart.
    [[nodiscard]] std::string csv() const override;

signals:
    void momentPicked(double seconds);

private:
    struct Graphs {
        QCPGraph* pinned = nullptr;
        QCPGraph* current = nullptr;
    };

    void prepare() override;
    [[nodiscard]] QString subject() const override;
    void paintMarks(QPainter& painter) const;
    void paintSquashMarks(QPainter& painter) const;
    void paintCursor(QPainter& painter) const;
    void followPointer(const QMouseEvent& event);

    std::array<Graphs, 3> m_graphs;
    std::shared_ptr<const Film> m_film;
    std::shared_ptr<const Film> m_pinned;
    std::optional<double> m_cursor;
    std::optional<double> m_hovered; ///< s
    bool m_hasNewFilms = false;
};

} // namespace slimewright
