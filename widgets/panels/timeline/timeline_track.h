#pragma once

#include "widgets/editing/play/play_controller.h"

#include <QWidget>

namespace slimewright {

/// The run from end to end, with its events. A click or a drag takes the game to that moment.
class TimelineTrack : public QWidget {
    Q_OBJECT

public:
    explicit TimelineTrack(PlayController& play);

    [[nodiscard]] double xOf(int tick) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF bar() const;
    [[nodiscard]] int lastTick() const;
    void paintRuler(QPainter& painter, int tickRate) const;
    void paintEvents(QPainter& painter) const;

    PlayController& m_play;
};

} // namespace slimewright
