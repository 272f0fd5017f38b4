#pragma once

#include "widgets/editing/play/play_controller.h"

#include <QWidget>

namespace slimewright {

/// The run from end to end, with its events. A click or a drag takes the game to that moment.
/// A drag with Shift marks a stretch.
class TimelineTrack : public QWidget {
    Q_OBJECT

public:
    explicit TimelineTrack(PlayController& play);

    [[nodiscard]] double xOf(int tick) const;

    /// The first and last ticks of what has been marked with Shift, or else of the whole run.
    [[nodiscard]] std::pair<int, int> stretch() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF bar() const;
    [[nodiscard]] int lastTick() const;
    [[nodiscard]] int tickAt(const QPointF& place) const;
    void paintRuler(QPainter& painter, int tickRate) const;
    void paintEvents(QPainter& painter) const;

    PlayController& m_play;
    std::optional<std::pair<int, int>> m_marked; ///< The ticks that the drag began and ended at.
};

} // namespace slimewright
